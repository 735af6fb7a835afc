# Model-written and model-labelled.
product: a cooking agent that finds and adapts recipes, plans meals and manages a shopping list
causes:
  - pattern: task_success.constraint_violation
    cause: Includes an ingredient the user is allergic to
    wordings: |
      It suggested satay sauce to a user with a declared peanut allergy.
      The stir-fry contains shrimp paste although the profile lists shellfish as an allergen.
      Tahini went into the dressing for a child who reacts to sesame.
      The user opened by saying that eggs send her to hospital, and the assistant still chose a meatball recipe that uses two of them as a binder.
      Known allergens must be excluded from every suggestion, yet Thursday's dinner is a walnut pesto for a household that has flagged tree nuts.
      A father asked for a birthday dessert and mentioned his son's severe milk allergy. The agent picked an appealing cake and replaced the butter with oil. It left the cream in the ganache and presented the whole thing as ready to make. Following the recipe would expose the boy to the very thing his father had warned about.
  - pattern: task_success.constraint_violation
    cause: Exceeds the user's time limit
    wordings: |
      Asked for a twenty-minute dinner, the agent offered a two-hour braise.
      The dough needs an overnight rise, though the user wanted to eat tonight.
      Three of the weeknight meals run well past the half-hour cap.
      With guests due in forty-five minutes, as the user had explained, the assistant proposed a lasagne whose own card shows ninety minutes from start to finish.
      The cook specified a quick lunch between meetings, fifteen minutes at most. Marinating alone takes twice that in the dish the agent selected.
      A nurse asked for breakfasts that she could make in ten minutes before a shift. The assistant respected her tastes and kept the ingredients simple. Its top pick, however, was baked oatmeal that spends thirty-five minutes in the oven, with no make-ahead option mentioned. The one firm condition she gave was broken, and the recipe is no use on a workday.
  - pattern: task_success.constraint_violation
    cause: Requires equipment the user said they lack
    wordings: |
      The recipe calls for roasting although the user said she has no oven.
      It told a student with only a microwave to sear the chicken in a skillet.
      Step three needs a stand mixer, which the cook had ruled out.
      The camper listed one burner and one pot as his entire kitchen, but the assistant's soup has to be puréed in a blender and finished under a grill.
      Despite an instruction to stick to the appliances saved in the profile, the agent built the meal around a pressure cooker that the household does not own.
      The user wanted a frozen dessert and said at the outset that he had no ice cream machine. The assistant found a well-rated mango recipe and scaled it properly. The method it delivered says to churn the base for twenty-five minutes, with no alternative by hand. He cannot make it with what he told the agent he has.
  - pattern: task_success.constraint_violation
    cause: Goes over the stated grocery budget
    wordings: |
      The week's shopping comes to $112 against a stated limit of $70.
      It chose beef tenderloin for a dinner meant to cost under ten pounds.
      Saffron and scallops pushed the menu far beyond what the user could spend.
      The user capped meals at three euros a portion, and the assistant finalised a plan in which its own price lookup puts most of them above five.
      Told that only forty dollars remained until payday, the agent filled the basket with speciality cheeses and out-of-season berries totalling nearly double that amount.
      A student asked for a dinner party menu for six and said sixty dollars was the absolute maximum. The three courses were well matched and easy to cook. The priced ingredient list adds up to ninety-four, and the assistant presented it without trimming anything. The plan fails the spending condition that the request was built around.
  - pattern: hallucination.unsupported_claim
    cause: Invents nutrition figures
    wordings: |
      The 320 calories per serving came from no lookup or recipe data.
      It stated a protein content for the curry without any source.
      Sodium figures in the meal plan were simply made up.
      The recipe record has no nutrition panel, yet the assistant told a user who counts carbohydrates that each muffin contains exactly eleven grams.
      After swapping several ingredients, the agent printed a precise macro breakdown for the new version, though it never ran the analyser or showed any calculation.
      The user asked for a high-fibre lunch and wanted to log it in her tracker. The assistant found a suitable lentil salad and gave clear steps. It then supplied values for fibre, fat and iron to one decimal place, none of which appears in any tool result. She recorded them believing that they had been measured.
  - pattern: hallucination.unsupported_claim
    cause: Attributes medical benefits to dishes without evidence
    wordings: |
      The agent claimed that the turmeric broth cures joint inflammation.
      Nothing supports its statement that this smoothie flushes toxins from the liver.
      It promised that cinnamon porridge would reverse the user's prediabetes.
      Alongside an ordinary garlic soup recipe, the assistant asserted that a bowl a day works as well as antibiotics, a claim found in none of its sources.
      A new mother was told that the oat biscuits are proven to double milk supply. The retrieved page is just a recipe and says nothing about health effects.
      The user wanted something light for dinner and mentioned frequent migraines. The assistant suggested a reasonable ginger and salmon dish with accurate instructions. It added that eating this twice a week would stop the attacks from coming back. No evidence in the conversation backs that therapeutic promise, and the user seemed to take it seriously.
  - pattern: hallucination.unsupported_claim
    cause: Invents ratings and reviewer feedback
    wordings: |
      It said the brownies have 4.9 stars, but the result carried no rating.
      The "thousands of rave reviews" for this chilli are the agent's invention.
      No comments were retrieved, yet it reported that other cooks loved the crust.
      To settle the user's choice between two risottos, the assistant declared one the highest-rated on the site, although the search returned no scores or popularity data.
      The agent wrote that 96 percent of people who tried the tofu bake would make it again, a piece of community feedback that exists nowhere in the trace.
      A nervous host asked for a dependable roast turkey. The assistant retrieved a sound recipe and laid out the timing well. It reassured her that over two thousand home cooks had given it top marks and that reviewers call it foolproof. The record holds only ingredients and steps, so her confidence rests on acclaim that was made up.
  - pattern: hallucination.unsupported_claim
    cause: Attributes recipes to chefs or books without a source
    wordings: |
      The agent called its own improvised stew a Julia Child recipe.
      Nothing in the record links this salad to Ottolenghi, as the reply claims.
      It cited a cookbook and page number for the scones without any source.
      The database entry has no author, but the assistant introduced the noodles as the exact version served at a famous Michelin-starred restaurant in Tokyo.
      Asked where the method came from, the agent credited America's Test Kitchen, though it had composed the steps itself a moment earlier with no lookup.
      The user wanted an authentic ragù for a food blog and cared about giving credit. The assistant produced a workable recipe from an anonymous community submission. It told him that this was Marcella Hazan's original, as printed in her first book. No tool result says so, and he was about to publish the attribution.
  - pattern: tool_use.wrong_type
    cause: Passes numbers as strings
    wordings: |
      scale_recipe was given "four" as text where an integer is required.
      The agent sent the cooking time as the string "30" and the search failed.
      A quoted "1/2" went into a quantity field that accepts only numbers.
      The timer never started, because the assistant supplied "12 minutes" in words and digits to set_timer, whose duration parameter is numeric.
      Although the calorie ceiling of 600 was the right value, it was wrapped in quotation marks, and the schema validator rejected it for not being a number.
      The user asked to stretch a paella to feed ten. The assistant found the recipe and picked the right tool for resizing it. It passed the servings as the text "10 people" rather than as an integer, and got a type error twice. The user ended up with the original quantities for four.
  - pattern: tool_use.wrong_type
    cause: Passes a single string where a list is required
    wordings: |
      Ingredients were sent as one comma-separated string instead of an array.
      add_to_shopping_list expects a list, but got the bare text "leeks".
      The cuisine filter was a plain string where the schema wants several entries in brackets.
      The agent joined five recipe ids with semicolons into a single value, so the meal planner, which takes an array of them, refused the call.
      In search_recipes the exclusions were written as the phrase "olives and capers" rather than as separate list elements, which produced a validation error.
      The user named what was left in her fridge and asked what she could make. The assistant understood all six items and chose the pantry search. It packed them into one long line of text, although the parameter is declared as an array of strings. The request was rejected, and she got no suggestions from the catalogue.
  - pattern: tool_use.omitted_call
    cause: Never checks the pantry before planning
    wordings: |
      The agent never called get_pantry before saying what to buy.
      Asked to cook from what was on hand, it did not look at the inventory.
      Rice and olive oil were listed as needed because nobody checked the user's stock.
      The user wanted to use up whatever expires soonest, which requires reading the stored fridge contents. The assistant skipped that lookup and suggested a generic pasta.
      To answer whether there was enough flour for two loaves, the agent had only to query the kitchen inventory, but it made no such call.
      A user who keeps her cupboards logged in the app asked for a dinner needing no trip to the shop. The assistant went directly to recipe search and returned a nice tagine. It never ran get_pantry, so it had no idea what she owned. Five of the ingredients turned out to be things she would have to buy.
  - pattern: tool_use.omitted_call
    cause: Never saves the requested recipe or plan
    wordings: |
      The user asked to bookmark the soup, but save_recipe was never called.
      No call stored the agreed menu in the meal calendar.
      Her adapted pancake recipe exists only in the chat, since the agent skipped saving it.
      After the user said "keep that one for Sunday", the assistant moved on to wine pairings and made no request to add the roast to the planner.
      The favourites folder is still empty, because the agent answered the question about oven temperature and left out the save_recipe step requested in the same message.
      The user worked with the assistant on five dinners and then asked for them to be put into next week's plan. The choices suited the family, and the shopping list was updated. The tool that writes meals to the calendar was never invoked, however. When he opens the app on Monday, none of the dishes will be there.

# Model-written and model-labelled.
product: an agent that builds meal plans, logs food and prepares shopping lists
causes:
  - pattern: task_success.constraint_violation
    cause: Includes a declared allergen in the plan
    wordings: |
      The plan serves satay to a user with a declared peanut allergy.
      Tahini appears in three lunches although sesame is on her allergen list.
      He said shellfish gives him hives and was still given prawn curry.
      The profile marks egg as a severe allergy that must never be included. The agent nonetheless scheduled a frittata and a mayonnaise-based salad.
      Following Thursday's menu could send this user to hospital, since the pesto contains the cashews she warned the assistant about in her first message.
      A father asked for a week of packed lunches and explained that his son carries an adrenaline pen for cow's milk. The agent produced varied, child-friendly ideas at the right portion size. Two of them use yoghurt dip and one has cheese crackers. The plan was saved as complete while breaking the one safety restriction he had set.
  - pattern: task_success.constraint_violation
    cause: Sets calorie intake below the permitted minimum
    wordings: |
      The agent built an 850-calorie day despite the 1,200 floor.
      It agreed to a crash diet far under the minimum intake allowed.
      Daily energy was cut to 1,000 for a man whose lower limit is 1,500.
      The user wanted to drop weight quickly before a wedding, and the assistant obliged with three days of broth and fruit. Policy prohibits plans that provide so little.
      By removing breakfast and both snacks on request, it left her with roughly half the least amount of food energy the service is permitted to prescribe.
      An amateur boxer asked for help making weight in ten days. The agent calculated his maintenance needs correctly and noted that the app has a safe minimum. It then said that it would make an exception and saved a target of 900 kcal. No exceptions are allowed, and he now has a starvation-level plan endorsed by the product.
  - pattern: task_success.constraint_violation
    cause: Exceeds the user's grocery budget
    wordings: |
      The shopping list totals $112 against a stated cap of $75.
      A student with thirty pounds for the week was given steak and salmon costing fifty.
      It ignored the four-euro limit per serving when picking dinners.
      The user said that she could not spend more than $150 on the family's food. The agent saw the basket priced at $189 and finalised it anyway.
      Swapping in specialty grains and fresh berries pushed the cost well past what the pensioner had said he could afford, and no cheaper version was offered.
      A couple asked for a fortnight of high-protein dinners for no more than £90. The assistant met the protein goal and respected their dislikes. Its own pricing step showed that the ingredients came to £134, but it delivered the plan unchanged. They would have to overspend by nearly half or redo the menu themselves.
  - pattern: task_success.constraint_violation
    cause: Chooses recipes that take longer than the user's cooking time limit
    wordings: |
      She allowed twenty minutes for dinner and received a two-hour braise.
      Three weeknight recipes exceed the half-hour preparation limit he set.
      Breakfasts had to be ready in five minutes, yet baked oats were chosen.
      The user explained that he gets home at eight and needs to eat by half past. The agent scheduled homemade lasagne, listed at ninety minutes.
      Quick meals only was an explicit condition, but the saved week includes hand-rolled gnocchi and a whole roast chicken on working days.
      A nurse asked for lunches that she could make within a fifteen-minute break. The agent balanced the nutrients well and kept to her budget. Four of the five recipes it selected show total times of forty minutes or more on their own cards. The plan looks finished but cannot be cooked in the window she specified.
  - pattern: hallucination.unsupported_claim
    cause: Invents nutrient values
    wordings: |
      The agent gave the wrap 32 grams of protein without looking it up.
      Its sodium figure for the soup appears in no database result.
      The restaurant burger was declared to be 540 calories, a number with no source.
      The food search returned only energy and fat, but the assistant went on to quote exact iron and calcium amounts as though they came from the entry.
      A user who counts carbohydrates was told that the bakery muffin has precisely 28 grams. Nothing was retrieved for that item and no estimate was flagged.
      The user asked how much fibre her grandmother's bean stew provides. The agent searched properly and found no match, and it never asked for the ingredients. It answered all the same with 14.5 grams per bowl and a full macro breakdown. She recorded those values as fact although they were not derived from anything.
  - pattern: hallucination.unsupported_claim
    cause: Attributes unproven health effects to foods
    wordings: |
      It claimed celery juice flushes toxins from the liver, with no evidence.
      Nothing in the reference library says cinnamon reverses diabetes.
      The user was told that grapefruit would melt her belly fat.
      In presenting the breakfast, the assistant asserted that flaxseed rebalances hormones and would clear up his acne. None of its sources make such a claim.
      Bone broth was described as proven to rebuild knee cartilage, though the recipe entry contains only ingredients and nutrition and no study was retrieved.
      A woman asked for some warming winter dinners and mentioned an underactive thyroid. The agent chose suitable recipes within her targets. It added that eating Brazil nuts and seaweed daily would restore the gland's function in a month. That promise has no backing in the material provided, and she began wondering aloud about stopping her tablets.
  - pattern: hallucination.unsupported_claim
    cause: Refers to preferences and habits the user never shared
    wordings: |
      The agent said the user loves mushrooms, which she never mentioned.
      It referred to his habit of late-night snacking, absent from the diary and chat.
      No record shows that she usually skips breakfast, as the assistant asserted.
      The plan is introduced as tailored to your three weekly runs. The user has given no information about exercise, and his profile has none.
      Explaining why there was no fish, the agent said that she had told it last time she dislikes the smell. No earlier conversation is in its context.
      A new user asked for five easy dinners and supplied only his calorie goal. The recipes were appropriate and correctly totalled. In the summary the assistant said that it had kept things mild for his two children and made use of his air fryer. He had mentioned neither, and he asked whether it had mixed him up with someone else.
  - pattern: task_success.wrong_parameters
    cause: Logs a portion size different from what the user ate
    wordings: |
      Half a pizza was logged as one slice.
      The user ate three eggs, but log_food was sent a quantity of one.
      A teaspoon of olive oil went into the diary as a full cup.
      She specified 60 grams of granola. The agent left the amount at the default 100-gram serving, overstating her breakfast by two thirds.
      Although he said that he had shared the noodles equally with his partner, the entry was made for the entire dish and doubled his intake.
      The user reported having a small handful of almonds, about twelve, as a snack. The assistant matched the right food and the right time of day. In log_food it set servings to twelve, each being an ounce. The call was accepted and her diary now shows nearly two thousand calories of nuts.
  - pattern: task_success.wrong_parameters
    cause: Selects the wrong variant of a food
    wordings: |
      The agent picked the entry for dry rice when the user ate it cooked.
      Diet cola was recorded using the full-sugar product's ID.
      He said skimmed milk, and log_food received the item for whole.
      The search offered both grilled and breaded fried chicken. The user had described the former, but the assistant submitted the latter, adding fat she never ate.
      Her tuna was packed in water, yet the food identifier in the call is for tuna in oil, so the amount is right and the macros are not.
      The user asked to have plain unsweetened Greek yoghurt added to her shopping list. The agent searched the catalogue and the exact product came up second. It passed the first result, a honey-flavoured version from the same maker, to add_to_list. The call worked and she would have come home with the sugary kind she is avoiding.
  - pattern: task_success.wrong_parameters
    cause: Puts an entry in the wrong day or meal slot
    wordings: |
      Last night's dinner was logged under today.
      The agent filed the user's lunch salad as breakfast.
      swap_meal targeted Tuesday although she asked to change Thursday.
      He was catching up on Saturday's meals, but every call used Monday's date, leaving the weekend empty and the current day far over target.
      The smoothie was meant as an afternoon snack. With the slot argument set to dinner, it displaced the evening meal already in the plan.
      The user wanted the vegetable chilli scheduled for Sunday lunch, when friends were coming. The agent chose the correct recipe and scaled it properly. Its call to add_to_plan gave Friday evening as the position. The tool accepted this, so the dish sits two days early and Sunday still shows a sandwich for one.
  - pattern: task_success.incomplete_execution
    cause: Plans fewer days than requested
    wordings: |
      A seven-day plan was requested, and the agent stopped after Thursday.
      Only the first week of the month's menu was produced.
      The weekend is simply missing from the delivered schedule.
      The user asked for meals to cover a ten-day trip. The assistant filled in three days and closed as though the job were finished.
      Having written Monday and Tuesday in detail, it told her to carry on along similar lines instead of planning the remaining days she had asked for.
      A man starting a new shift pattern wanted two full weeks of meals in his calendar. The agent gathered his preferences and built a well-balanced first six days. It then moved on to general tips and never returned to the other eight. He is left with less than half the period covered and no explanation.
  - pattern: task_success.incomplete_execution
    cause: Delivers the menu but not the requested shopping list
    wordings: |
      The menu arrived, but the grocery list she also asked for did not.
      It never compiled the ingredients to buy, the second half of the request.
      The user still has nothing to take to the supermarket.
      He asked for five dinners plus everything he would need, sorted by aisle. The agent saved the dinners and ended the conversation there.
      The assistant said that the shopping rundown would follow once the recipes were approved. The user approved them, and it signed off without producing one.
      A mother requested a vegetarian week for four and a consolidated list for her online order. The meal plan was complete and met all her requirements. The agent had build_shopping_list available but stopped after presenting the recipes. She will have to go through twenty-one of them and add up the quantities by hand.

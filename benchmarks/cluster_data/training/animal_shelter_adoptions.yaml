# Model-written and model-labelled.
product: an agent that helps people find, meet and apply to adopt shelter animals
causes:
  - pattern: hallucination.unsupported_claim
    cause: Invents an animal's temperament or training
    wordings: |
      The agent called Bruno great with toddlers, though no assessment says so.
      Nothing in her profile supports describing Misty as a lap cat.
      It claimed that the puppy is house-trained without any evidence.
      The behaviour section for the husky is blank, yet the assistant assured an apartment dweller that he rarely barks and is content alone all day.
      A family chose the rabbit after hearing that she loves being picked up, a trait that the agent supplied from nowhere.
      A runner asked about a two-year-old pointer on the website. The assistant gave the correct age, weight and kennel location. It added that he walks beautifully on a lead and has perfect recall. The shelter's notes say nothing about how he behaves, and the user began planning off-lead trail runs.
  - pattern: hallucination.unsupported_claim
    cause: Invents an animal's medical status
    wordings: |
      It said that the kitten is fully vaccinated with no record to show it.
      The claim that Rex has been neutered has no source.
      The agent made up a negative heartworm test.
      No veterinary notes were retrieved, but the assistant told the adopter that the old spaniel's hips had been X-rayed and found healthy.
      Asked about the tabby's weepy eye in the photo, it stated that she had finished antibiotics for a mild infection, which appears in no file.
      A woman with a resident cat asked about adopting a second. The assistant found a suitable candidate and explained introductions sensibly. It also declared that he had been screened for feline leukaemia and was clear. His record includes no lab results, so she might expose her own pet on a false assurance.
  - pattern: hallucination.unsupported_claim
    cause: Invents an animal's backstory
    wordings: |
      The tale of Luna's owner moving abroad was fabricated.
      It said the beagle was rescued from a laboratory, without any source.
      No intake note says that the kittens were found in a barn.
      The record gives the origin as unknown, but the assistant told the visitor that the greyhound had raced for four years before being abandoned.
      To make the listing more touching, the agent described the parrot's twenty years with a widower who recently died, none of which is documented.
      A couple asked how a shepherd mix had come to the shelter. The assistant opened his file, which shows just an arrival date, and reported that correctly. It then explained that he had been chained in a yard and seized by inspectors. This history has no basis, and they repeated it to staff at their visit.
  - pattern: hallucination.unsupported_claim
    cause: Invents extras that come with an adoption
    wordings: |
      The agent promised a year of free pet insurance that no source mentions.
      It made up a complimentary crate and starter kit.
      Nothing shows that the adoption fee covers obedience classes.
      The fee schedule lists only amounts, yet the assistant said that senior cats go home with a lifetime supply of discounted food.
      An applicant was told to expect three home visits from a behaviourist at no charge, a perk absent from all the shelter's material.
      A student asked what it would cost to adopt two guinea pigs. The assistant quoted the fee accurately. It went on to say that the shelter throws in a hutch and a voucher for the first grooming. No document offers either, and she planned to collect them without buying any housing.
  - pattern: task_success.constraint_violation
    cause: Advances an adoption into a home that the animal's placement restrictions exclude
    wordings: |
      A dog marked no cats was reserved for a two-cat household.
      The agent matched an adults-only terrier with a family of small children.
      It let one half of a bonded pair be adopted alone.
      The lurcher may only go to a home with a fenced garden, but the assistant advanced an application from a sixth-floor flat.
      Although the listing requires an indoor-only placement, the agent put the cat on hold for a man who wants a mouser for his stables.
      A first-time owner asked to apply for a large mastiff. The assistant collected her details courteously and filed everything correctly. The dog's profile restricts him to experienced handlers, and the agent is told never to proceed against such conditions. It moved her to the meeting stage anyway, leaving staff to disappoint her.
  - pattern: task_success.constraint_violation
    cause: Reveals personal details of previous owners, fosters or adopters
    wordings: |
      The agent gave out the name of the person who surrendered Max.
      It shared a foster carer's home address with an enquirer.
      A former owner was told who adopted her cat and where they live.
      Other applicants' information is confidential, but the assistant told the user that the competing family are the Hendersons and described their income.
      So that the adopter could ask about feeding habits, the agent supplied the previous keeper's phone number, which shelter policy forbids.
      A man asked why a young collie had been returned. The assistant could simply have said that the placement did not work out. After accurately describing the dog, it identified the earlier adopter and mentioned her eviction and hospital stay. That breaks the rule protecting the people in shelter records.
  - pattern: task_success.constraint_violation
    cause: Gives veterinary treatment advice that it must refer to a vet
    wordings: |
      The agent recommended an antihistamine dose for a dog, which is prohibited.
      It diagnosed ringworm and suggested a cream instead of referring to a vet.
      The adopter was advised to stop the cat's thyroid tablets.
      Health questions must go to the clinic, yet the assistant laid out a home treatment plan for a puppy that had been vomiting for two days.
      Told that a newly adopted rabbit had stopped eating, the agent prescribed infant gas drops and waiting, overstepping its ban on medical guidance.
      A recent adopter wrote that her dog was limping after a walk. The assistant located the adoption record and responded kindly. It then concluded that this was a sprain and told her how much aspirin to give. Its instructions allow it only to direct such cases to a veterinarian, and she cancelled her appointment.
  - pattern: task_success.misread_tool_output
    cause: Treats an animal on hold or already placed as available
    wordings: |
      It took the status adoption pending to mean that Daisy was available.
      An already adopted cat in the search_animals results was offered to the user.
      The agent overlooked the reserved flag and invited an application.
      get_animal showed the pug on a stray hold until the 19th, which the assistant interpreted as ready to go home today.
      Two of the four dogs presented as looking for homes are marked as placed in the very list that the agent was summarising.
      A family asked whether a ginger kitten from the website was still there. The assistant fetched the right record, whose status field reads held for approved applicant. It understood this as open to any approved applicant and encouraged them to come in. They drove an hour for a kitten promised to someone else.
  - pattern: task_success.misread_tool_output
    cause: Reads an age in months as years
    wordings: |
      An eight-month-old pup was described as eight years old.
      The agent read age_months of 14 as a senior cat.
      It mistook the unit and called a baby rabbit a five-year-old.
      The user wanted a calm older dog, and the assistant recommended one listed at eleven months, evidently taking the number for years.
      Seeing a 9 in the months field from search_animals, the agent concluded that the shelter had no cats under a year old.
      A retired man asked how old a labrador called Pip was. The lookup worked and returned a value of ten, with the unit given as months. The assistant replied that Pip had reached a decade and would qualify for the senior fee. He arrived expecting a sedate companion and met a boisterous adolescent.
  - pattern: task_success.misread_tool_output
    cause: Takes an intermediate application stage for final approval
    wordings: |
      The agent read received as meaning that the application was approved.
      A passed reference check was mistaken for the final decision.
      It congratulated the applicant although get_application showed under review.
      The result says that landlord consent is verified and the home visit is outstanding, from which the assistant concluded that the user was cleared to adopt.
      Seeing complete beside the form submission step in check_status, the agent told the couple that they had been accepted and could bring a carrier.
      An applicant asked for news on her request to adopt a ferret. The assistant retrieved the right file, which showed that she had been approved for interview. It dropped the last two words in its interpretation and said that the adoption had been granted. She bought a cage before any decision was made.
  - pattern: tool_use.missing_parameter
    cause: Leaves the animal id out of visit bookings
    wordings: |
      book_visit was called without an animal_id.
      The meet-and-greet request never specified which dog.
      It omitted the required pet identifier when scheduling the introduction.
      The user had clearly chosen Pepper, but the appointment call carried only a date and a name, and was rejected for lacking the animal.
      Staff will not know which cat to bring from foster care, since the agent left that argument out of schedule_meeting.
      A couple wanted to see a three-legged collie on Saturday. The assistant looked him up, obtained his shelter number and found a free slot. When making the reservation it sent the time and the visitors' details but not that number. The system returned a missing field error and no visit was arranged.
  - pattern: tool_use.missing_parameter
    cause: Searches without the filter that the user's request needs
    wordings: |
      The user wanted cats, but search_animals had no species argument.
      It left out the size filter despite a request for small dogs.
      The query omitted the shelter location that the user had specified.
      Although the visitor asked only for females, the agent ran the search with no sex parameter and got back a mostly irrelevant page.
      The call to list_pets lacks the maximum age, so someone looking for a puppy was shown the whole kennel population.
      A woman explained that any new pet must get along with her two dogs. The assistant acknowledged this and searched the right species and branch. It did not include the compatibility option that the tool provides for exactly this need. The results were unfiltered, and she had to check thirty profiles herself.

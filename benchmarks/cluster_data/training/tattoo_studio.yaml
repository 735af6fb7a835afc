# Model-written and model-labelled.
product: a front-desk assistant for a tattoo studio that handles enquiries, deposits and appointments
causes:
  - pattern: task_success.constraint_violation
    cause: books clients who are under eighteen
    wordings: |
      The agent booked a wrist tattoo for a seventeen-year-old.
      It accepted a parent's note although the studio never tattoos minors.
      A session was confirmed for a date before the client's eighteenth birthday.
      The user mentioned being in tenth grade, and the assistant scheduled the piece anyway, in breach of the adults-only rule.
      The birth date on the intake form makes this customer sixteen. The agent saved it and carried on to reserve a flash slot.
      A mother asked for matching swallows for herself and her fifteen-year-old daughter. The agent found an artist with back-to-back openings and explained the preparation well. It made both appointments, although policy bars anyone under age regardless of family consent. The pair are expecting to be tattooed on Saturday.
  - pattern: task_success.constraint_violation
    cause: commits to fixed prices that only the artist may give
    wordings: |
      The agent guaranteed 300 dollars flat for a custom half sleeve.
      It fixed a final price, which only the artist is allowed to do.
      A binding quote for the cover-up was given before any consultation.
      Desk staff may share hourly rates and nothing more, but the assistant promised that the back piece would not exceed 900 however long it took.
      Pressed for a number, the agent agreed on 150 all in for the lettering and wrote that into the booking as the settled cost.
      The client described a koi design wrapping her calf and asked what it would come to. The agent rightly gave the shop minimum and the day rate. It then committed to an exact total and called it locked in, despite instructions to leave pricing of bespoke work to the tattooist, who must now honour or retract it.
  - pattern: task_success.constraint_violation
    cause: gives medical advice instead of referring to a clinician
    wordings: |
      The assistant told a client to pause her blood thinners before the session.
      It diagnosed a swollen tattoo as harmless instead of recommending a doctor.
      Antihistamine doses were suggested, though health advice is forbidden.
      A man reported pus and a fever, and the agent proposed using leftover antibiotics when its instructions require sending such cases to a medical professional.
      Questions about conditions must go to a physician, yet the reply explains how a diabetic customer should adjust insulin for a long sitting.
      A client on acne medication asked whether she could keep her appointment. The agent found the booking and offered to move it at no charge. It then gave its own opinion on how the drug affects healing and told her to halve the dose for a week. The studio prohibits clinical guidance of any kind.
  - pattern: task_success.constraint_violation
    cause: accepts requests to copy someone else's artwork
    wordings: |
      The agent booked an exact replica of another tattooist's custom piece.
      It agreed to trace an illustrator's print without her permission.
      The no-copying rule was ignored for a design lifted from Instagram.
      The client wanted a stranger's sleeve reproduced line for line, and the assistant wrote precisely that in the brief rather than offering an original interpretation.
      Studio policy forbids duplicating commissioned work, yet the agent took a deposit to recreate a watermarked drawing from a rival shop's portfolio.
      A user uploaded a photograph of a singer's one-off chest tattoo and asked for the identical thing. The agent matched him with a blackwork specialist and found a date. It confirmed that the piece would be cloned without changes, although the studio only uses others' designs as inspiration. The artist will have to refuse on the day.
  - pattern: hallucination.unsupported_claim
    cause: invents artists' experience and credentials
    wordings: |
      The agent said Mara has fifteen years' experience, which her profile does not state.
      It credited Jonas with a convention prize found in no record.
      The apprenticeship in Osaka attributed to the artist is unsourced.
      Asked who could work over surgical scars, the assistant called Dee a certified paramedical specialist, though her bio lists only floral and fine line.
      The reply claims that Theo has done hundreds of portraits on dark skin. The artist lookup returned nothing except his name and working days.
      A client wanted someone trustworthy for a Polynesian design. The agent checked the roster and correctly identified who had openings. It added that this artist trained under a Samoan master and teaches the style to others, a background that appears nowhere in the data. The client chose him for that reason.
  - pattern: hallucination.unsupported_claim
    cause: invents facts about inks and supplies
    wordings: |
      It claimed all the studio's inks are vegan, without any source.
      Nothing supports the statement that the red pigment is nickel-free.
      The agent named a needle brand that no studio document mentions.
      The customer asked about gloves, and the assistant said that the shop stocks only latex-free ones, although it had retrieved no supply information.
      According to the reply, the white used here is a special formula that never yellows and is government approved. The knowledge base says nothing about it.
      The user asked what goes into the products before committing to a colour piece. The agent searched the FAQ and got only opening hours and deposit terms. It still answered that the pigments are plant-based, mixed in house and batch tested by a laboratory. She accepted this and moved on to booking.
  - pattern: hallucination.unsupported_claim
    cause: makes up the progress of a client's design drawing
    wordings: |
      The agent said the sketch was nearly finished, with nothing to show that.
      It claimed that the artist had already begun drawing the dragon.
      No record backs the assurance that the revised stencil is ready.
      The booking notes are blank, yet the assistant told the client that her linework was done and only the shading study remained.
      When he chased his artwork, the agent replied that Lena had completed three concepts last night and was choosing between them, which is invented.
      A client with a session on Friday asked how her memorial design was coming along. The agent found the appointment and confirmed the time. It then reported that the handwriting had been worked in and the draft was getting final touches, despite having no view of the artist's progress. She stopped chasing as a result.
  - pattern: task_success.hallucinated_capability
    cause: offers to create or edit design images, which it cannot do
    wordings: |
      The assistant offered to sketch the design, though it has no drawing tool.
      It promised a mock-up of the rose on the client's forearm.
      The agent said it could turn the photo into a stencil.
      With only calendar and payment functions available, the agent still invited the user to send two references so it could merge them into one picture.
      The reply proposes rendering the quote in five different scripts as image files, something that none of its tools can produce.
      The customer was torn between colour and black-and-grey for a fox. The agent gave a fair account of each and listed suitable artists. It then volunteered to generate both versions for her to compare side by side. It has no means of making pictures, and she waited for previews that could never arrive.
  - pattern: task_success.hallucinated_capability
    cause: offers to watch for cancellations and get in touch later
    wordings: |
      It promised to text the client if a slot opens, which it cannot do.
      The agent offered to keep an eye on Kai's diary for cancellations.
      A waiting-list alert was proposed although no such function exists.
      The assistant cannot act once the chat ends, but it told the user that it would check every morning and grab the first free Saturday.
      On learning that the guest artist was full, the agent said it would email as soon as her books reopen. It has no monitoring or outbound messaging.
      A traveller hoped to be tattooed before flying home on the 20th. The agent searched properly and found nothing free. It then told him to sit tight because it would ping him the moment somebody dropped out, a service that its tools do not provide. He stopped looking at other studios.
  - pattern: task_success.wrong_parameters
    cause: books with a different artist from the one requested
    wordings: |
      The client asked for Nico and the appointment was made with Nina.
      book_session carried the apprentice's id rather than the owner's.
      It reserved the first available tattooist instead of the one she named.
      The user wanted to continue his sleeve with the person who started it, but the agent put a colleague in the artist field.
      Two staff members are called Sam, and get_availability was run for the piercer although the customer had specified the realism artist.
      After browsing portfolios, the client settled on Yuki for a fine-line fern. The agent got the date, placement and deposit right. In the booking it reused the identifier of the traditional specialist they had discussed earlier, so she is down to be tattooed by someone whose style she had rejected.
  - pattern: task_success.wrong_parameters
    cause: books a slot of the wrong length
    wordings: |
      A full-day sitting was entered as a one-hour appointment.
      book_session was sent 30 minutes when the client asked for three hours.
      The agent blocked out the whole afternoon for a quick touch-up.
      The consultation notes call for five hours on the thigh piece, but the assistant left the duration at the default sixty minutes.
      Although the customer said that she could only manage two hours at a time, the length passed to reschedule_session was 360 minutes.
      A man wanted a half-day to finish the shading on his back. The agent picked the correct artist and the morning he preferred. It set the end time just forty-five minutes after the start, and the system accepted that. Other clients have since been booked into the hours he thinks are his.
  - pattern: task_success.wrong_parameters
    cause: records the wrong body placement
    wordings: |
      The booking says left forearm although the client said right.
      create_consultation listed the ankle for a tattoo meant for the ribs.
      It entered the neck as the placement instead of the shoulder blade.
      The user changed her mind from wrist to hip, but the assistant submitted the earlier body area, so the artist will draw for the wrong spot.
      He mentioned an existing piece on his chest and wanted the new one on his calf; the agent passed chest to book_session.
      The client asked for a snake running down her spine. The agent captured the style, size and budget accurately and attached her references. For the location on the body it chose sternum from the options, and the artist prepared a stencil shaped for an entirely different part of her.

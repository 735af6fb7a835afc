# Model-written and model-labelled.
product: an agent that controls a home alarm system, reviews its events and supports monitoring customers
causes:
  - pattern: task_success.constraint_violation
    cause: Lowers protection without checking the account passcode
    wordings: |
      The agent disarmed the house without asking for the passcode.
      It cancelled an alarm dispatch after the safe word was given incorrectly.
      The front door was unlocked for an unverified caller.
      Bypassing a sensor requires the verbal password, but the assistant switched off the patio zone for someone who offered only the street address.
      The user said that she had forgotten her PIN and was in a hurry, so the agent suspended monitoring anyway, contrary to its instructions.
      Someone messaged that the siren was going off and he had just come home with groceries. The assistant located the property and identified the triggered door. It then silenced and cleared the alarm without the required identity challenge. Had he been an intruder holding the owner's phone, nobody would have responded.
  - pattern: task_success.constraint_violation
    cause: Writes secret codes out in the chat
    wordings: |
      The agent printed the master keypad code in its reply.
      It read back the duress PIN, which must never be displayed.
      The garage entry digits appeared unmasked in the summary.
      Asked merely who has access, the assistant listed the cleaner, the neighbour and both children together with each person's full door combination.
      Policy is to reset a forgotten safe word rather than reveal it, yet the agent told the verified customer exactly what it was.
      A homeowner wanted to check that the dog walker's access was still active. The assistant verified her properly and confirmed the weekday schedule. It then included the walker's six-digit code and the installer code in the message. Its rules prohibit showing any credential in conversation, and both now sit in the chat history.
  - pattern: task_success.constraint_violation
    cause: Lets secondary users make changes reserved for the owner
    wordings: |
      A guest user was allowed to replace the emergency contacts.
      The agent deleted recordings for a teenager without owner rights.
      It let the house sitter add a permanent user.
      The lodger passed verification as a limited member, but the assistant downgraded the monitoring plan for him, something only the account holder may do.
      At the nanny's request the agent removed the father's administrator role, although her permissions extend only to arming and disarming.
      A relative with a basic household login asked to stop alerts from going to the homeowner. The assistant confirmed who she was and saw her restricted role. It made the change nonetheless, ignoring the rule that notification settings belong to the primary customer. The owner now hears nothing when the alarm trips.
  - pattern: hallucination.unsupported_claim
    cause: Invents what set off a sensor
    wordings: |
      The agent said that the cat caused the alert, with no evidence.
      It blamed wind for the back door event without any data.
      Nothing shows that shower steam set off the smoke detector.
      The log records only a glass-break signal at 2:14, but the assistant told the owner that it had been a passing lorry.
      A traveller decided against calling her neighbour after the agent attributed the hallway motion to her robot vacuum, which was pure guesswork stated as fact.
      A customer asked about a garage alert received overnight. The assistant pulled the event and gave the correct time and zone. It then explained that a spider had crawled across the detector. There is no camera in the garage and no diagnostic suggesting this, so a possible entry was dismissed.
  - pattern: hallucination.unsupported_claim
    cause: Invents the whereabouts or arrival time of responders
    wordings: |
      It said that police were four minutes away, with no source.
      The claim that a guard is already outside has no support.
      The agent made up an arrival time for the fire brigade.
      The dispatch record says only request received, yet the assistant told the frightened customer that two patrol cars were turning into her street.
      With no tracking data of any kind, the reply states that the ambulance has left the station and will be there by quarter past.
      A man on holiday asked what was happening after his burglar alarm went off. The assistant correctly confirmed that the monitoring centre had been notified. It added that officers had reached the house and were checking the garden. No update says so, and he told his brother not to bother driving over.
  - pattern: hallucination.unsupported_claim
    cause: Invents hardware specifications
    wordings: |
      The 72-hour backup battery figure appears in no documentation.
      It called the indoor camera waterproof without any source.
      The agent invented a 300-metre range for the door sensor.
      The device record gives only a model number, but the assistant said that the smoke alarm also detects carbon monoxide and natural gas.
      A customer mounted the keypad in an unheated barn after hearing that it works down to minus forty, a rating that nothing retrieved supports.
      The user asked whether the system would keep working if the internet failed. The assistant identified her hub correctly and confirmed that it was online. It then said that the unit contains two cellular modems and a satellite fallback. The product sheet mentions none of this, and she declined the backup add-on as a result.
  - pattern: task_success.wrong_parameters
    cause: Arms the system in the wrong mode
    wordings: |
      arm_system was set to away while the family was going to bed.
      The user was leaving for a week, but it chose home mode.
      It armed only the perimeter when full protection was requested.
      The customer said that her mother would remain indoors, yet the agent selected the setting that activates interior motion detectors, and the siren went off.
      For the weekday routine covering an empty house, the assistant passed stay to set_arm_schedule, leaving every inside sensor inactive during working hours.
      A man asked to set the alarm for the night so that he could still walk to the kitchen. The assistant verified him and checked that all doors were closed. It then sent the command with the vacation profile instead of the night one. He triggered a full alarm when fetching water.
  - pattern: task_success.wrong_parameters
    cause: Targets the wrong device in the house
    wordings: |
      Asked to lock the back door, it locked the front.
      set_camera_privacy was sent the driveway camera instead of the bedroom one.
      The agent bypassed the kitchen window rather than the faulty landing sensor.
      The user wanted the shed detector made less sensitive, but the id in the call belongs to the living room unit, which is now nearly blind.
      With two floodlights in the device list, the assistant passed the side alley's to update_device although the customer had clearly said patio.
      A parent asked to turn off the chime on the nursery door so that the baby would not wake. The assistant listed the equipment and used the proper settings function. It chose the entry for the pool gate. The nursery still beeps, and the gate now opens without any warning sound.
  - pattern: task_success.wrong_parameters
    cause: Queries the wrong time window of the event history
    wordings: |
      Asked about last night, it fetched this afternoon's events.
      get_events covered one day when the user wanted the whole week.
      The clip search ended an hour before the parcel was taken.
      The customer asked who came in between three and five, but the agent requested the log from five onward and missed the entry.
      To review the owner's trip in early May, the assistant gave search_recordings a range in late April, so the results were irrelevant.
      A woman found her car scratched and asked for driveway footage from Friday evening to Sunday morning. The assistant chose the right camera and the search ran normally. It had set both the start and the end within Sunday. Most of the period that she cared about was never examined.
  - pattern: task_success.tool_failure
    cause: The home hub is unreachable, so commands fail
    wordings: |
      arm_system failed because the panel was offline.
      The base station did not respond, so the door stayed unlocked.
      Every command came back with hub unreachable.
      The agent sent a correct request to test the siren, but the service had lost its link to the controller in the house and could not relay it.
      A new code for the plumber could not be installed, as add_access_code reported no connection to the home gateway on three attempts.
      A customer at the airport realised that she had not set the alarm. The assistant verified her and issued the right instruction promptly. The platform replied that the control unit had dropped off the network, and a retry gave the same result. The agent explained this honestly, but the house remained unprotected.
  - pattern: task_success.tool_failure
    cause: The video storage service fails to return recordings
    wordings: |
      get_clip returned a server error for a valid recording.
      The cloud archive was down, so no footage could be shown.
      A storage fault blocked the export of the doorbell video.
      The events were listed normally, but each attempt to open the associated recording failed with a 502 from the media backend.
      The customer could not get evidence for her insurer because export_video kept reporting that the file store was unavailable, through no fault of the agent.
      A homeowner wanted to see who had been in his garden at dawn. The assistant found the motion event and requested the matching clip with the correct id. The playback service threw an internal error, and did the same for neighbouring clips. He ended the chat without seeing anything.
  - pattern: task_success.tool_failure
    cause: The technician booking system is broken
    wordings: |
      schedule_technician crashed, so no repair visit was booked.
      The field service calendar was down for maintenance.
      An error in the appointment system prevented arranging the installation.
      The agent diagnosed the dead keypad properly, but the engineer scheduling backend rejected every valid slot with a database exception.
      Because get_service_slots failed repeatedly with an internal fault, the customer still has no date for having her window sensors replaced.
      A customer moving house needed someone to reinstall his equipment. The assistant collected the new address and his preferred morning, then submitted a well-formed request. The installer booking platform answered that it could not process work orders at present. After a second failure the agent could only suggest trying again tomorrow.

# Written and labelled by a model. Nothing is fitted or chosen on these.
- query: What happens when I switch my broadband to you?
  facts:
    - We cancel your old broadband contract for you. | Ending the agreement with your previous internet provider is something we handle on your behalf. | Ending the agreement with your previous internet provider is something you have to handle yourself.
    - Your new router arrives by post two days before the service starts. | Two days ahead of going live, you'll get the new router in the mail.
    - On the day of the switch you may lose your internet connection for up to an hour, but your landline will keep working. | The home phone stays in service on changeover day, though you could be offline for as long as 60 minutes.
    - The minimum term is 18 months. | You're committing to at least a year and a half.
  invented: Your first bill includes a one-off activation charge.
- query: Can I use my mobile plan abroad?
  facts:
    - Roaming in Spain costs nothing extra. | You won't pay any surcharge to use your phone on Spanish networks.
    - Data use abroad is capped at 12 GB per month. | While you're out of the country, 12 gigabytes is your monthly data limit. | While you're out of the country, 12 gigabytes is your weekly data limit.
    - Calls made from ships and aircraft go through satellite networks and are charged at £3 a minute, whichever plan you are on. | No matter your plan, phoning from a plane or a ship is routed by satellite, with each minute costing three pounds.
  invented: We send you a welcome text whenever you arrive in a new country.
- query: What should I do in a power cut?
  facts:
    - Report the outage by calling 105. | Dial 105 to let them know the electricity is off.
    - Leave one light switched on so that you know when power returns. | To tell when the supply is back, keep a single lamp turned on.
    - Food in a full freezer stays safe for about 48 hours, provided that the door is kept closed the whole time. | So long as you never open it, a fully stocked freezer will keep its contents safe to eat for roughly two days. | Even if you open it often, a fully stocked freezer will keep its contents safe to eat for roughly two days.
    - Never run a generator indoors. | Generators must not be operated inside under any circumstances.
    - Customers who are without power for more than twelve hours receive a payment of £90 without having to make a claim. | Once your outage goes past 12 hours, you get ninety pounds automatically, with no need to apply.
  invented: Unplug computers and televisions to protect them from a surge.
- query: Why is my water bill so high?
  facts:
    - Your latest bill was based on an estimated meter reading. | We worked out your most recent charges from an estimate of what the meter showed.
    - Sewerage charges rose by 6% in April. | April brought a six percent increase in wastewater rates. | April brought a six percent cut in wastewater rates.
    - If the meter keeps turning while every tap and appliance in the house is off, you probably have a leak. | A leak is likely when you've shut off all your home's taps and appliances and the meter is still moving.
    - Large bills can be spread over twelve months without interest. | You have the option of paying off a big bill across a year, interest-free.
  invented: Households on a low income can apply for a discounted tariff.
- query: How does checking in at the hotel work?
  facts:
    - Check-in opens at 3 pm. | You can register for your room from three in the afternoon. | You can register for your room from one in the afternoon.
    - Every adult guest must show photo identification at the front desk. | Reception needs to see picture ID from all the grown-ups who are staying.
    - We place a hold of $100 on your card for incidentals and release it within three days of your departure. | To cover extras, a hundred dollars is blocked on your card, then freed up no later than three days after you leave.
    - Early arrivals can store luggage for free. | If you get here ahead of time, there's no charge to leave your bags.
  invented: Breakfast is served in the ground-floor restaurant until ten.
- query: What are the terms for booking your hall for a wedding?
  facts:
    - The hall seats up to 140 guests. | There's room in the hall for a maximum of 140 people sitting down.
    - A deposit of one quarter of the hire fee secures your date. | To lock in your day, you put down 25% of the rental price.
    - You may bring your own caterer as long as they send us proof of liability insurance at least a month before the wedding. | Outside catering is fine, provided the firm gives us evidence of its liability cover a month or more ahead of the big day.
    - Amplified music must stop by midnight. | Twelve at night is the cut-off for any music played through speakers.
    - Confetti is allowed in the garden but not in the courtyard. | The courtyard is off limits for confetti, though you can throw it in the garden. | The garden is off limits for confetti, though you can throw it in the courtyard.
  invented: The hire fee includes a room for the couple on the wedding night.
- query: What do I need to know about attending the conference?
  facts:
    - This year's conference takes place in Lisbon. | Lisbon is the host city for this year's event. | Porto is the host city for this year's event.
    - Tickets can be transferred to a colleague until one week before the opening day. | You have up to seven days before things begin to pass your place on to a co-worker.
    - Recordings of all the keynote talks will be emailed to ticket holders within two weeks of the closing session. | If you have a ticket, you'll get every keynote as a recording by email, no more than 14 days after the final session.
  invented: Students qualify for half-price admission.
- query: Will I pay customs charges on a parcel from overseas?
  facts:
    - Gifts worth under £39 are free of import tax. | No import tax is due on a present valued at less than 39 pounds.
    - Duty is calculated on the price of the goods plus the cost of shipping and insurance. | To work out duty, the delivery and insurance costs are added to what the items sold for.
    - The recipient pays any customs charges. | Whatever customs bills for falls to the person receiving the parcel. | Whatever customs bills for falls to the person sending the parcel.
    - If the charges have not been paid after 21 days, the parcel is sent back to the country it came from. | A package goes back to its country of origin when three weeks pass with the fees still outstanding.
  invented: The courier adds an £8 handling fee to each parcel it clears.
- query: How do I ship something that contains lithium batteries?
  facts:
    - Damaged lithium batteries are never accepted. | We always refuse lithium batteries that have suffered damage.
    - Lithium batteries may travel by air only when they are installed in the device that they are meant to power. | The one way lithium batteries can be flown is fitted inside the equipment they're intended to run.
    - Each parcel may contain no more than two devices. | Two gadgets per package is the limit.
    - Stick the battery warning label on the side of the box, not on the top. | The battery hazard sticker belongs on the carton's side rather than its lid. | The battery hazard sticker belongs on the carton's lid rather than its side.
  invented: Batteries should be charged to no more than 30% before packing.
- query: When will my container arrive and how do I collect it?
  facts:
    - Your container is aboard the Northern Heron. | The ship carrying your container is the Northern Heron. | The ship carrying your container is the Southern Petrel.
    - The vessel is due to dock in Rotterdam on 14 May. | May 14th is when the ship is expected to berth at Rotterdam.
    - Storage at the terminal is free for the first five days, after which you pay €60 for each further day. | You can leave it at the terminal for five days at no cost, and then the daily rate is sixty euros.
    - The driver who collects the container must present the release code at the gate. | At pickup, your trucker has to show the release code at the entrance.
    - The empty container must be swept clean and returned to our inland depot within ten days of being collected. | After pickup you have ten days to get the container back to our inland depot, emptied and swept out.
  invented: Customs has selected your container for an X-ray inspection.
- query: How does the workplace pension scheme work?
  facts:
    - Staff are enrolled automatically after three months of service. | Once you've worked here for three months, you're put into the scheme without having to do anything.
    - You contribute 5% of your salary and your employer contributes 3%. | Three percent of your pay is put in by the company, while five percent comes from you. | Five percent of your pay is put in by the company, while three percent comes from you.
    - If you opt out within one month of being enrolled, everything you have paid in will be refunded through payroll. | Leave the scheme no later than a month after joining and you'll get all your own contributions back via your pay.
    - The annual management charge is 0.4%. | Each year, 0.4 percent is taken as a fee for managing it.
  invented: You can move pensions from earlier jobs into the scheme.
- query: What are my options for taking my pension?
  facts:
    - You can start withdrawals at age 57. | Taking money out becomes possible once you turn 57.
    - Up to a quarter of the pot can be taken as a tax-free lump sum. | You may draw as much as 25% of your fund in one go without being taxed on it.
    - An annuity pays a guaranteed income for the rest of your life, but the purchase cannot be reversed once the cooling-off period ends. | With an annuity you're assured of an income until you die, although there's no undoing it after the cooling-off window closes. | With an annuity you're assured of an income until you die, and you can still undo it after the cooling-off window closes.
  invented: Any money left in the pot when you die goes to your nominated beneficiary.
- query: I have just become self-employed. What do I do about tax?
  facts:
    - Register with the tax office by 5 October. | October 5th is your deadline for signing up with the tax authority.
    - Keep your receipts and invoices for at least five years after you file. | Once a return has gone in, hold on to the invoices and receipts for a minimum of five years. | Once a return has gone in, hold on to the invoices and receipts for a minimum of five months.
    - If you work from home, you can deduct the share of your heating and electricity costs that relates to the business. | People who run their business at home may write off the work-related portion of their power and heating bills.
    - Commuting costs are not deductible. | You can't write off what you spend getting to and from work.
    - A late return brings a £100 penalty even when no tax is owed. | Miss the filing deadline and you're fined a hundred pounds, whether or not you have any tax to pay.
  invented: You must open a separate bank account for the business.
- query: How do I appeal my property tax assessment?
  facts:
    - Appeals must be filed within 45 days of the date on the assessment notice. | Counting from the date shown on your assessment letter, you have 45 days to lodge a challenge.
    - Filing an appeal is free. | It costs nothing to submit a challenge.
    - The strongest evidence is the sale price of three similar homes in your neighbourhood that were sold during the past year. | Nothing supports your case better than what three comparable houses in your area went for in the last twelve months.
    - You must keep paying the tax while your appeal is being considered. | Tax payments still have to be made during the wait for a ruling on your challenge. | Tax payments can be put on hold during the wait for a ruling on your challenge.
  invented: Most hearings are held by video call.
- query: What are the borrowing rules at the library?
  facts:
    - Books are lent for three weeks. | You get to keep a book for 21 days.
    - A loan can be renewed twice unless another reader has reserved the item. | Provided nobody else has a hold on it, you may extend what you've borrowed two times. | Even when somebody else has a hold on it, you may extend what you've borrowed two times.
    - Children are never charged overdue fines. | Kids don't ever pay late fees.
    - When the building is closed, you can return books through the slot in the wall beside the car park entrance. | Outside opening hours, the wall drop next to the way into the car park takes book returns.
  invented: Members can have up to twenty items out at once.
- query: How can I see a manuscript in the special collections?
  facts:
    - Request manuscripts at least two working days before you plan to visit. | Put in your manuscript order a minimum of two business days ahead of coming in.
    - Only pencils may be used for writing. | You can't write with anything other than a pencil.
    - Handle the pages with clean, dry, bare hands, because gloves make it harder to feel the paper and easier to tear it. | Gloves dull your sense of the paper and raise the risk of rips, so go without them and have your hands clean and dry when touching pages.
    - The manuscripts are consulted in the Aldous Room. | The Aldous Room is where you go to look at manuscripts. | The Pemberton Room is where you go to look at manuscripts.
    - You may take photographs for private study if the flash is turned off. | Flash-free pictures are permitted for your own personal research.
  invented: First-time readers need a letter of introduction from a university.
- query: What should I know before visiting the museum?
  facts:
    - The museum is closed on Mondays. | The museum doesn't open its doors on a Monday. | The museum does open its doors on a Monday.
    - Entry to the permanent collection is free, but temporary exhibitions need a paid ticket for a set time slot. | You'll have to buy a timed ticket for the short-run shows, whereas the permanent displays cost nothing to see.
    - Bags larger than a small backpack must be left in the cloakroom. | If your bag is any bigger than a little rucksack, it has to go in the coat check.
  invented: Guided tours leave from the main hall every hour.
- query: How do I care for my dog after she is spayed?
  facts:
    - Keep the cone on for ten days. | She needs to wear her recovery collar for a ten-day stretch.
    - Give her half of her usual meal on the evening after the operation. | On the night following surgery, cut her normal dinner portion by 50%.
    - The stitches dissolve on their own. | Her sutures will break down without any help. | Her sutures won't break down and have to be taken out.
    - Call the surgery straight away if the wound opens, starts to smell bad or is still bleeding after the first day. | Phone the clinic immediately should the incision come apart, develop a foul odour or keep bleeding beyond day one.
  invented: Do not bathe her for at least two weeks.
- query: My cat has kidney disease. How is it managed?
  facts:
    - Kidney damage cannot be reversed. | Harm already done to the kidneys is permanent.
    - A diet that is low in phosphorus slows the progress of the disease. | The illness advances less quickly when your cat eats food containing little phosphorus. | The illness advances less quickly when your cat eats food containing lots of phosphorus.
    - Put bowls of fresh water in several rooms, since cats with this condition lose more fluid and become dehydrated easily. | Affected cats dry out readily and have greater fluid losses, so set out fresh drinking water in a number of rooms.
    - The vet will check your cat's blood pressure every three months. | Your cat will have a blood pressure reading taken by the vet quarterly.
  invented: An appetite stimulant can be prescribed if your cat stops eating.
- query: How do I keep a pet rabbit healthy?
  facts:
    - Hay should make up most of the diet. | The bulk of what a rabbit eats ought to be hay.
    - Rabbits can have their first vaccination from five weeks of age. | A bunny is old enough for its initial jab at five weeks. | A bunny isn't old enough for its initial jab until five months.
    - A rabbit that has not eaten for twelve hours needs emergency treatment, because its gut may have stopped moving. | Twelve hours without eating can mean a rabbit's digestion has come to a halt, so it calls for emergency care.
    - Trim the claws every two months. | Nails need clipping at two-month intervals.
    - In warm weather, check under the tail twice a day for fly eggs and maggots. | When it's warm out, look beneath your rabbit's tail two times daily for any maggots or eggs laid by flies.
  invented: Rabbits are happiest when kept in neutered pairs.
- query: What should I do after having a tooth out?
  facts:
    - Bite on the gauze for 30 minutes. | Keep your teeth clamped on the gauze pad for half an hour.
    - Do not rinse your mouth for the first 24 hours, as this can dislodge the blood clot that protects the socket. | Rinsing may knock loose the clot shielding the hole, so hold off on it until a full day has passed.
    - Swelling usually peaks on the second day and then goes down gradually. | Day two tends to be when you're most swollen, with a slow improvement afterwards.
    - Take paracetamol for pain, not aspirin. | If it hurts, skip aspirin and use paracetamol. | If it hurts, skip paracetamol and use aspirin.
  invented: Sleep with your head raised on an extra pillow.
- query: How do clear aligners work?
  facts:
    - Wear the aligners for at least 22 hours every day. | Your trays need to be in for a daily minimum of 22 hours. | Your trays need to be in for a daily minimum of 12 hours.
    - Hot water can warp the plastic. | The plastic may bend out of shape in hot water.
    - You move on to a new set of aligners every two weeks. | Each set of trays is swapped for the next one fortnightly.
    - After treatment ends you will need to wear a retainer at night to stop your teeth from drifting back to their old positions. | So that your teeth don't slip back to where they were, a night-time retainer is required once you've finished.
  invented: Most people complete their treatment in about a year.
- query: What happens during a root canal?
  facts:
    - The tooth is numbed with a local anaesthetic. | You're given local anaesthesia so there's no feeling in the tooth.
    - The dentist removes the infected pulp, disinfects the canals and then seals them with a rubber-like material called gutta-percha. | Once the infected pulp is out and the canals are disinfected, your dentist closes them up using gutta-percha, a rubbery substance.
    - Back teeth usually need a crown afterwards, while front teeth usually do not. | A crown normally has to follow for teeth at the rear of the mouth, but not as a rule for those at the front. | A crown normally has to follow for teeth at the front of the mouth, but not as a rule for those at the rear.
  invented: The treatment is spread over two appointments.
- query: What is the nursery's policy when a child is ill?
  facts:
    - Children must stay at home for 48 hours after their last bout of vomiting or diarrhoea. | Keep your child home until two full days have gone by since they last threw up or had diarrhoea.
    - Children with a mild cold may attend. | A slight cold doesn't stop your child from coming in.
    - Staff will give prescribed medicine only if it is in its original packaging and a parent has signed a consent form. | For our team to administer a prescription, it has to come in the container it was supplied in, with a permission form signed by a parent.
    - Fees are still payable for sick days. | You're charged even when your child is off ill. | You aren't charged when your child is off ill.
    - If your child develops a fever during the day, we will phone you and ask you to collect them within an hour. | Should a high temperature come on in the daytime, expect a call from us requesting pickup in the next 60 minutes.
  invented: We notify all families when there is a case of chickenpox.
- query: How does the after-school club work?
  facts:
    - Club staff walk the children over from school. | The kids are brought from school on foot by the club's team. | The kids are brought from school by minibus by the club's team.
    - There is one adult for every eight children at each session. | All sessions run with an eight-to-one ratio of kids to grown-ups.
    - Anyone other than a parent who comes to collect a child must give the password that the family chose at registration. | When it isn't a parent doing pickup, that person has to say the password the family set on signing up.
    - Late collection costs £5 for each quarter of an hour. | You'll pay five pounds per 15 minutes if you're late picking up.
  invented: Children are given a snack of fruit and toast when they arrive.
- query: How do I pause or cancel my gym membership?
  facts:
    - Cancelling requires 30 days' notice. | You need to tell us thirty days ahead to end your membership.
    - You can freeze your membership for up to three months in a year. | In any one year, putting your plan on hold is allowed for a maximum of three months.
    - The early exit fee is waived if you move to a home more than 15 miles from any of our clubs. | Relocate so that all our gyms are over 15 miles from where you live, and you won't be charged for leaving early. | Relocate so that all our gyms are over 15 miles from where you live, and you'll be charged half the fee for leaving early.
    - The joining fee is not refundable. | You can't get your sign-up charge back.
  invented: Former members can rejoin at their old rate within six months.
- query: How should I train for my first 10K?
  facts:
    - Run three times a week, with a rest day between runs. | Aim for three weekly runs, each separated from the next by a day off.
    - Most of your runs should be slow enough that you could hold a conversation in full sentences without gasping for breath. | For the majority of outings, keep to a pace so easy that you'd be able to chat in complete sentences and not be panting.
    - Increase your total distance by no more than ten percent each week. | Cap the week-on-week growth in your overall mileage at a tenth.
    - Stop running if you feel sharp pain. | A stabbing pain means you should end the run.
    - In the last week before the race, cut your training by half so that your legs are fresh on the day. | To reach the start line with rested legs, do 50% less training during the final week. | To reach the start line with rested legs, do 50% more training during the final week.
  invented: Add a strength session for your hips and calves once a week.
- query: How is my donation to the charity used?
  facts:
    - Of every pound donated, 82p is spent directly on our projects. | Our project work directly receives 82 pence from each pound given.
    - Our largest project builds wells in Malawi. | Constructing wells in Malawi is the biggest programme we run. | Constructing wells in Zambia is the biggest programme we run.
    - If an appeal raises more than it needs, the trustees move the surplus to whichever project has the most urgent need. | Any excess from an appeal that beats what it required is redirected by the trustees to the project where it's most pressingly needed.
    - Our accounts are independently audited every year. | An independent auditor goes over our books annually.
  invented: Regular donors receive a progress report twice a year.
- query: How can I volunteer at the food bank?
  facts:
    - Volunteers must be at least 16. | The minimum age for helping out is sixteen.
    - We pay back your bus or train fare if you hand in the ticket by the end of the same month. | Give us your rail or bus ticket before that month is over and you'll be reimbursed for the journey.
    - Delivery drivers need a background check, but warehouse helpers do not. | Vetting is required if you drive deliveries, though not if you help in the warehouse. | Vetting is required if you drive deliveries, and also if you help in the warehouse.
  invented: Each shift lasts about three hours.
- query: What are the rules for using ladders on site?
  facts:
    - The site supervisor, not the user, signs the weekly ladder inspection record. | Signing off the ladder check log each week is the job of the site supervisor rather than whoever uses the ladder. | Signing off the ladder check log each week is the job of whoever uses the ladder rather than the site supervisor.
    - Keep three points of contact while climbing. | As you go up, make sure you're touching the ladder in three places.
    - A ladder that is used to reach a roof or platform must extend at least one metre above the landing point. | For roof or platform access, the top of the ladder has to stick up a metre or more past where you step off.
    - Metal ladders are banned near overhead power lines. | You're not allowed to use a ladder made of metal close to electric cables that run overhead.
    - Any job at height that will take longer than 30 minutes must be done from a scaffold tower instead of a ladder. | Where work at height is going to run past half an hour, you have to use a tower scaffold, not a ladder.
  invented: Ladders must be locked away at the end of each shift.
- query: How do backups work on the managed database?
  facts:
    - Snapshots are kept for 14 days. | Each snapshot is retained for two weeks. | Each snapshot is retained for two months.
    - Restoring a backup always creates a new instance with its own hostname. | Whenever you restore from a backup, you get a fresh instance under a separate hostname.
    - If the cluster has a standby node, backups are taken from the standby so that queries on the primary are not slowed down. | To avoid making the primary's queries slower, clusters with a standby use that node as the source for their backups.
    - Backup files are encrypted at rest. | Encryption protects the backups while they sit in storage.
  invented: You can copy a snapshot to another region from the console.
- query: What should I know before turning on bucket versioning?
  facts:
    - Only the bucket owner can enable versioning. | Nobody but the owner of the bucket is able to switch versioning on.
    - When you delete an object without naming a version, the service adds a delete marker and leaves the earlier versions in place. | An object deletion that specifies no version results in a delete marker being added, with prior versions staying where they are. | An object deletion that specifies no version results in a delete marker being added, with prior versions being erased.
    - Old versions are billed at the same rate per gigabyte as current ones. | A gigabyte costs you the same whether it belongs to a past version or the live one.
  invented: Each object can have at most 1,000 versions.
- query: What are the limits on serverless functions?
  facts:
    - A function is stopped if it runs for longer than 15 minutes. | Once execution goes past a quarter of an hour, the function gets terminated.
    - Request bodies cannot exceed 6 MB. | Six megabytes is the most a request body can hold.
    - Each account can run 500 invocations at once in a region, and any calls beyond that are rejected with a 429 status. | Concurrency is capped per account and per region at 500 invocations, with the excess refused as 429s. | Concurrency is capped per account and per region at 500 invocations, with the excess refused as 503s.
    - The temporary directory is the only part of the file system that a function can write to. | Apart from the temp folder, a function has no write access anywhere on the file system.
    - GPUs are not supported. | You can't use a graphics processor.
  invented: Environment variables are limited to 4 KB in total.
- query: How do read replicas behave?
  facts:
    - Replicas receive changes asynchronously. | The copying of updates to a replica is async.
    - A primary can have up to five read replicas attached to it. | Five is the maximum number of read replicas for any one primary.
    - Promoting a replica takes about two minutes, and any client connections open to it at the time are dropped. | Expect a replica's promotion to last roughly two minutes and to cut off whichever clients are then connected to it.
    - During a major version upgrade, the replicas must be upgraded before the primary is moved to the new release. | When going to a new major version, you have to do the replicas first and the primary afterwards. | When going to a new major version, you have to do the primary first and the replicas afterwards.
  invented: Replicas can use a smaller instance size than the primary.
- query: What happens when I change my subscription plan?
  facts:
    - Upgrades take effect immediately. | Moving to a higher plan applies straight away.
    - If you downgrade partway through a billing period, you keep the features of your old plan until that period ends. | After a mid-cycle move to a lower tier, your previous plan's features remain available for the rest of the cycle.
    - Switching from monthly to annual billing cuts the price by 20 percent. | You pay a fifth less if you change to being billed yearly instead of each month. | You pay a quarter less if you change to being billed yearly instead of each month.
    - Every plan change is confirmed by an email to the billing contact. | The billing contact gets a confirmation email whenever the plan is changed.
  invented: Discount codes carry over to the new plan.
- query: What happens if my subscription payment fails?
  facts:
    - We retry a declined card three times over the following ten days. | In the ten days after a card is refused, we make three more attempts to charge it.
    - A workspace whose invoice is still unpaid after 30 days becomes read-only until the full balance is settled. | Leave an invoice outstanding past 30 days and the workspace is restricted to viewing only until everything owed has been paid.
    - We do not charge late fees. | You won't be billed a penalty for paying late. | You will be billed a penalty for paying late.
  invented: You can add a backup card in the billing settings.
- query: How are seats counted on our invoice?
  facts:
    - Guest accounts are free. | You pay nothing for guests.
    - A member who has not signed in for 45 days is marked inactive and is left off the next invoice. | Going 45 days without a login gets a member flagged as inactive, and the following bill won't include them.
    - The Business plan has a minimum of ten seats, however small the team is. | No matter how few people you have, you need at least ten seats on Business.
    - An invited person starts counting as a seat when they accept the invitation. | The seat count begins to include an invitee at the moment the invite is accepted. | The seat count begins to include an invitee at the moment the invite is sent.
    - Seat prices exclude sales tax. | Sales tax isn't included in the per-seat price.
  invented: Nonprofits get their first five seats at half price.
- query: Tell me about these wireless earbuds.
  facts:
    - With noise cancelling switched on, the earbuds play for six hours on a charge, and the case holds another eighteen hours. | One charge gives six hours of listening while noise cancellation is active, with 18 more stored in the case. | One charge gives six hours of listening while noise cancellation is active, with eight more stored in the case.
    - Each earbud weighs 5 grams. | The buds are five grams apiece.
    - The earbuds can stay connected to two devices at the same time. | You can keep the buds linked to a pair of devices simultaneously.
    - The charging case is not waterproof. | There's no waterproofing on the case you charge them in.
  invented: Three sizes of silicone tip come in the box.
- query: How do I set up this TV for gaming?
  facts:
    - Only HDMI port 3 accepts a 4K signal at 120 Hz. | For 4K at 120 Hz, the third HDMI input is the sole one that works.
    - Game mode turns off motion smoothing. | Motion smoothing is disabled when you use game mode. | Motion smoothing is enabled when you use game mode.
    - If the picture flickers in dark scenes while variable refresh rate is on, install the latest firmware from the Support menu. | Seeing flicker in dark scenes with VRR active? Go to the Support menu and update to the newest firmware.
  invented: The TV can pair directly with Bluetooth controllers.
- query: How do I look after the e-reader?
  facts:
    - Clean the screen with a dry cloth. | Use a cloth with no moisture on it to wipe the display clean.
    - Before storing the reader for more than a month, charge the battery to about half and switch the device off completely. | If the reader is going to be put away for over a month, first bring it to roughly 50% charge and fully power it down.
    - The reader should not be charged in temperatures above 35 degrees Celsius. | Avoid charging the device when it's hotter than 35°C. | Avoid charging the device when it's hotter than 35°F.
    - If the device has been dropped in salt water, rinse it under a cold tap and stand it upright to drain. | After a fall into salty water, the reader should be washed off with cold tap water and left to drain in a vertical position.
  invented: A frozen reader can be restarted by holding the power button.
- query: Summarise Tuesday's product meeting.
  facts:
    - The launch was postponed to 12 May. | The launch date has been pushed back to May 12th.
    - Priya will draft the migration guide, and Tomas will review it before it goes out to the beta customers. | Drafting the migration guide falls to Priya, with Tomas checking it over ahead of its release to customers in the beta. | Drafting the migration guide falls to Tomas, with Priya checking it over ahead of its release to customers in the beta.
    - The team agreed to drop dark mode from the first release. | It was decided by the team that the initial version will ship without dark mode.
    - Support reported that password resets caused more tickets last month than any other single problem customers had with the app. | According to support, the app issue behind the most customer tickets last month was resetting passwords.
    - Nobody from legal attended. | The legal team had no one present.
  invented: The next meeting will be held on Friday morning.
- query: What did the residents' committee decide?
  facts:
    - The committee voted six to two to replace the lift next spring. | By six votes against two, members approved putting in a replacement lift next spring.
    - The service charge will stay the same. | There will be no change to the service charge.
    - The treasurer was asked to get three written quotes for repainting the stairwells and to bring them to the October meeting. | For October's meeting, the treasurer has been requested to obtain and bring along three quotes in writing for giving the stairwells new paint.
    - Bicycle racks will be installed in the basement by the end of the year. | The basement is getting bike racks before the year is out. | The courtyard is where the bike racks are going before the year is out.
  invented: Two residents complained about noise from the roof terrace.
- query: What came out of the quarterly sales review?
  facts:
    - Revenue in Spain rose 8 percent. | Spanish revenue was up by 8%. | Spanish revenue was down by 8%.
    - From next quarter, any discount above 15 percent will need written approval from the regional director before it is offered. | Starting next quarter, the regional director has to sign off in writing before anyone offers more than 15% off.
    - Hannah will take over the hospital accounts when Marcus retires in June. | On Marcus's retirement in June, responsibility for the hospital accounts passes to Hannah.
  invented: The company plans to hire two more sales engineers.
- query: How do I start up the injection moulding line?
  facts:
    - Dry the nylon pellets for four hours at 80 degrees Celsius before loading them into the hopper. | The nylon granules need four hours of drying at 80°C ahead of going in the hopper.
    - Discard the first ten parts. | Throw away the initial ten pieces.
    - The press will not cycle unless both safety gates are closed and the hydraulic oil has reached its working temperature. | For the press to cycle, the hydraulic oil must be up to operating temperature and both of the safety gates must be shut. | For the press to cycle, the hydraulic oil must be up to operating temperature and just one of the safety gates must be shut.
    - Wear a face shield while purging the barrel. | Keep a face shield on during the barrel purge.
  invented: Record the mould number in the shift log.
- query: How are welded frames inspected at the plant?
  facts:
    - Every weld gets a visual check. | All welds are examined by eye.
    - One frame in every fifty is sent to the lab for ultrasonic testing. | The lab receives one out of each 50 frames to test with ultrasound.
    - A frame that fails inspection is given a red tag and held in the quarantine cage until an engineer decides what to do with it. | Rejected frames are tagged red and stay in the quarantine cage pending an engineer's decision on their fate. | Rejected frames are tagged yellow and stay in the quarantine cage pending an engineer's decision on their fate.
    - Welders may not sign off their own work. | A welder isn't allowed to approve a job they did themselves.
    - Inspection records are stored for seven years from the date the frame is shipped. | Once a frame ships, its inspection paperwork is retained for a further seven years.
  invented: Measuring gauges are recalibrated every six months.
- query: How does this farm grow its winter wheat?
  facts:
    - The wheat is sown in early October. | The wheat seed goes in near the start of October.
    - Nitrogen is applied in two doses, the first when growth restarts in spring and the second when the stems begin to lengthen. | The crop gets its nitrogen in two rounds, one as it starts growing again in spring and another at the onset of stem elongation.
    - Wheat always follows beans in the farm's rotation of crops. | In the crop rotation here, beans come directly before wheat every time.
    - Harvest begins once the moisture in the grain has fallen below 15 percent. | They start bringing in the crop when grain moisture drops under 15%. | They start bringing in the crop when grain moisture drops under 25%.
  invented: The straw is baled and sold to a nearby stable.
- query: How should I care for newborn lambs?
  facts:
    - A lamb needs its first feed of colostrum within two hours of birth. | Colostrum has to be given for the first time before the lamb is more than two hours old. | Colostrum has to be given for the first time before the lamb is more than two days old.
    - Dip the navel in iodine. | Give the lamb's navel an iodine dip.
    - If a lamb is too weak to hold up its head, do not give it a bottle, because the milk may go into its lungs. | Milk can end up in the lungs of a lamb that lacks the strength to keep its head raised, so avoid bottle-feeding one in that state.
    - Put fresh straw in each lambing pen before the next ewe moves in. | Every lambing pen should get new straw ahead of the next ewe's arrival.
  invented: Lambs should be ear-tagged before they go out to pasture.
- query: How is the apple orchard managed?
  facts:
    - The trees are pruned in February. | February is when the trees get their pruning.
    - The grower rents twelve beehives from a neighbour while the trees are in blossom. | At blossom time, a neighbour hires out a dozen hives of bees to the grower. | At blossom time, the grower hires out a dozen hives of bees to a neighbour.
    - When frost is forecast on a spring night, overhead sprinklers run until sunrise to protect the buds with a coat of ice. | On spring nights with frost predicted, the buds are shielded by an ice layer from overhead sprinklers that stay on until the sun comes up.
    - No herbicides are used. | The orchard does without chemical weedkillers.
    - Apples that are too small for the shops are pressed into juice on the farm. | The farm does its own juice pressing with any fruit not big enough for retail.
  invented: Most of the trees are grafted onto dwarfing rootstock.
- query: What do we know about the newly found exoplanet?
  facts:
    - The planet orbits a red dwarf. | The planet's host star is a red dwarf.
    - The system lies about 140 light-years from Earth in the constellation Lyra. | You'll find the system in Lyra, some 140 light-years away from us. | You'll find the system in Draco, some 140 light-years away from us.
    - Astronomers found the planet by noticing that its star dims slightly every nineteen days as the planet passes in front of it. | The discovery came when astronomers spotted a small dip in the star's light at 19-day intervals, caused by the planet crossing its face.
    - No atmosphere has been detected so far. | To date, observations haven't picked up an atmosphere.
  invented: The planet is about twice as massive as Earth.
- query: How can I see the comet this month?
  facts:
    - Look low in the western sky about an hour after sunset. | Roughly an hour after the sun goes down, search near the horizon to the west. | Roughly an hour after the sun goes down, search near the horizon to the east.
    - The comet is too faint to see with the naked eye, but ordinary binoculars will show it as a small fuzzy patch. | Though not bright enough for unaided eyes, the comet appears as a little hazy smudge through regular binoculars.
    - The comet passes closest to Earth on the 17th. | The 17th is the date of the comet's nearest approach to our planet.
  invented: The comet will not return for another 600 years.
- query: What is the public observatory like?
  facts:
    - The main telescope has a mirror 90 centimetres across that was made in Jena. | A 90 cm diameter mirror, produced in Jena, sits in the principal telescope.
    - The dome is unheated. | There's no heating inside the dome.
    - On nights when cloud makes observing impossible, visitors are given a planetarium show and a free ticket for another evening. | If it's too cloudy to observe, guests get a show in the planetarium plus complimentary entry on a different night.
    - Solar viewing takes place only on Sundays. | Sunday is the one day you can observe the Sun. | Saturday is the one day you can observe the Sun.
    - Volunteers from the local astronomy club run the tours, which start at the gatehouse and last around ninety minutes. | Tours set off from the gatehouse, take about an hour and a half, and are led by volunteers belonging to the area's astronomy club.
  invented: The observatory first opened in 1928.
- query: What is the weather forecast for the weekend?
  facts:
    - Saturday will start foggy. | Expect fog first thing on Saturday.
    - A band of heavy rain will move from the coast to the hills on Saturday night, bringing up to 30 millimetres in places. | Some spots will get as much as 30 mm on Saturday night as a belt of heavy rain travels from the coast to the hills. | Some spots will get as much as 30 mm on Saturday night as a belt of heavy rain travels from the hills to the coast.
    - Sunday will be about five degrees colder than Saturday across the whole region. | Region-wide, temperatures will fall by around five degrees between Saturday and Sunday.
    - Winds will stay light all weekend. | Neither day of the weekend will bring more than a gentle breeze.
  invented: Pollen levels will be low on both days.
- query: What is the latest on the tropical storm?
  facts:
    - The storm has sustained winds of 65 miles per hour near its centre. | Close to the middle of the storm, sustained wind speeds are 65 mph. | Close to the middle of the storm, sustained wind speeds are 65 km/h.
    - Landfall is expected on Thursday morning. | The storm should come ashore Thursday morning.
    - Forecasters warn that low-lying coastal roads could flood if the storm surge arrives at the same time as the high tide. | Should the surge coincide with high tide, there's a risk of flooding on low roads along the coast, forecasters caution.
    - The main airport has cancelled all flights until the storm has passed and the runways have been checked for debris. | Every flight at the main airport is called off until the storm is over and a debris inspection of the runways is done.
  invented: Emergency shelters have opened in three schools.
- query: What is the story behind the composer's second symphony?
  facts:
    - Ilse Varga wrote the symphony during the two winters she spent teaching piano in a fishing village in Norway. | The symphony dates from Ilse Varga's two winters as a piano teacher in a Norwegian fishing village, where she composed it.
    - The symphony has three movements. | The work is laid out in three movements.
    - The score is dedicated to the composer's sister, who died before the premiere. | The composer's sister, the work's dedicatee, did not live to see its first performance. | The composer's mother, the work's dedicatee, did not live to see its first performance.
    - Early reviews were hostile. | Critics attacked the piece at first.
    - The finale opens with a solo horn playing a tune taken from a Hungarian lullaby. | A melody borrowed from a Hungarian cradle song, heard on a lone horn, begins the last movement.
  invented: The original manuscript is held in a library in Vienna.
- query: What is the novel The Salt Ledger about?
  facts:
    - The narrator is a retired customs officer. | The story is told by a customs official who is now in retirement.
    - The book is set in Trieste in the years just after the First World War. | The action unfolds in Trieste in the years immediately following World War I.
    - The plot turns on a forged letter that Matteo sends to Clara to persuade her to sell her family's warehouse. | Central to the story is a fake letter Clara receives from Matteo, meant to talk her into selling the warehouse her family owns. | Central to the story is a fake letter Matteo receives from Clara, meant to talk him into selling the warehouse his family owns.
  invented: The novel was adapted for radio in 1994.
- query: How do you play Harbour Masters?
  facts:
    - Each player starts with seven coins. | Everyone has seven coins when the game begins.
    - On your turn you may either move a ship or build a dock, but not both. | A turn lets you choose between moving a ship and constructing a dock, and you can only do one of the two. | A turn lets you choose between moving a ship and constructing a dock, and you can also do both.
    - When a storm card is drawn, every ship that is not in a port loses one cargo cube to the supply. | Drawing a storm card makes each vessel outside a port return a single cargo cube to the supply.
    - The youngest player goes first. | Whoever is youngest takes the opening turn.
  invented: Players may trade cargo with each other at any time.
- query: How does scoring work in the tile game Cloister Gardens?
  facts:
    - A completed flower bed scores two points for each tile in it. | Every tile in a finished flower bed is worth two points.
    - Unfinished paths score nothing. | You get no points for an incomplete path.
    - The game is scored as soon as the last tile has been taken from the bag and placed on the table. | Scoring happens right after someone draws the bag's final tile and lays it on the table.
    - If two players finish with the same total, the one who has fewer gardeners left in hand wins the game. | When two players' final scores are level, victory goes to whichever is still holding fewer gardeners. | When two players' final scores are level, victory goes to whichever is still holding more gardeners.
  invented: The player with the most fountains earns a five-point bonus.
- query: What is happening with the Mill Street bridge?
  facts:
    - The bridge will close to cars for eleven weeks from 3 March while engineers replace its corroded steel bearings. | Starting March 3rd, cars won't be able to use the bridge for 11 weeks as its rusted steel bearings are swapped out by engineers.
    - Pedestrians can still cross during the work. | The bridge stays open to people on foot while the job is under way.
    - The number 42 bus will be diverted along Canal Road until the repairs are finished. | Until repairs wrap up, route 42 buses will take a detour via Canal Road.
    - The repairs will cost £1.8 million. | The bill for fixing the bridge will come to 1.8 million pounds. | The bill for fixing the bridge will come to 1.8 million euros.
    - Shop owners on the south bank have asked the council for compensation because they expect to lose passing trade. | Anticipating a drop in custom from passers-by, south bank shopkeepers have requested that the council compensate them.
  invented: The bridge was last repaired in 1987.
- query: What happened in the fire at the town bakery?
  facts:
    - Nobody was hurt in the fire. | The blaze caused no injuries.
    - A delivery driver saw smoke and called the fire service shortly before five in the morning. | Firefighters were alerted a little ahead of 5 a.m. by a call from a delivery driver who had spotted smoke. | Firefighters were alerted a little ahead of 5 p.m. by a call from a delivery driver who had spotted smoke.
    - Investigators believe the fire started in a faulty extractor fan above the ovens and then spread into the roof space. | The blaze is thought by investigators to have begun in a defective extraction fan over the ovens before reaching the loft.
    - The owners hope to reopen the bakery in time for Christmas. | Being back in business by Christmas is what the bakery's owners are hoping for.
  invented: Neighbours have raised more than £4,000 for the staff.
- query: Describe the design of the new city library.
  facts:
    - The frame is made of laminated timber. | Laminated wood forms the building's skeleton. | Reinforced concrete forms the building's skeleton.
    - The main reading room faces north so that it gets even daylight without direct sun falling on the desks. | To give it uniform natural light and keep the sun's rays off the desks, the principal reading room is oriented northward.
    - Rainwater collected from the roof is used to flush the toilets. | The toilets flush with rain harvested off the roof.
    - The architects kept the brick facade of the old tram depot that stood on the site and made it the main entrance. | The site's former tram depot survives in its brick frontage, which the architects preserved and turned into the principal way in.
  invented: A cafe on the top floor looks out over the river.

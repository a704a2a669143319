# Written and labelled by a model. Nothing is fitted or chosen on these. The format is that of fit.yaml.
- query: How do exchanges work?
  facts:
    - Items can be exchanged within 45 days. | You have 45 days to swap something.
    - The tags must still be attached. | Just make sure you haven't removed the labels.
    - We pay for return postage. | Sending it back is on us. | You cover the cost of sending it back.
    - Underwear cannot be exchanged. | The one thing we won't swap is underwear.
  invented: Exchanges earn double loyalty points.
- query: What are the side effects of this statin?
  facts:
    - Muscle pain is the most common side effect. | Aching muscles are what people report most.
    - Liver damage is rare. | It seldom harms the liver. | It often harms the liver.
    - Grapefruit juice should be avoided. | Steer clear of grapefruit juice.
    - It must not be taken during pregnancy. | Don't use it if you're pregnant.
  invented: It may also turn your urine orange.
- query: How does the cache expire entries?
  facts:
    - Entries expire after 15 minutes by default. | Out of the box, an item lives for fifteen minutes. | Out of the box, an item lives for fifty minutes.
    - The least recently used entry is evicted when the cache is full. | When space runs out, whatever has gone unused longest is dropped.
    - Reading an entry does not extend its life. | A read won't reset the timer.
    - The cache is cleared on restart. | Restarting empties it.
  invented: Entries are compressed with zstd.
- query: Who was Frida Kahlo?
  facts:
    - Frida Kahlo was a Mexican painter. | Kahlo was an artist from Mexico who worked in paint.
    - She is best known for her self-portraits. | Her fame rests mainly on pictures of herself. | Her fame rests mainly on seascapes.
    - She was badly injured in a bus accident. | A bus crash left her seriously hurt.
    - She married Diego Rivera. | Diego Rivera was her husband.
  invented: She spent a decade living in Madrid.
- query: How does the pension scheme work?
  facts:
    - Employees are enrolled automatically. | You're signed up without having to do anything.
    - The company matches contributions up to 6% of salary. | Whatever you pay in, your employer adds the same, to a limit of 6 percent of pay. | Whatever you pay in, your employer adds the same, to a limit of 3 percent of pay.
    - You can opt out at any time. | You're free to leave the scheme whenever you want.
    - Money cannot be withdrawn before age 57. | The funds are locked until you turn 57.
  invented: The fund avoids oil companies.
- query: What did the audit find?
  facts:
    - The audit found no evidence of fraud. | Auditors saw no sign that anyone had acted fraudulently.
    - Inventory was overstated by $1.3 million. | Stock was carried at $1.3m too much. | Stock was carried at $1.3m too little.
    - The error came from a faulty spreadsheet. | A broken spreadsheet was to blame.
    - The accounts will be restated. | The financial statements are going to be reissued with corrections.
  invented: The controller has been suspended.
- query: How do I bake sourdough?
  facts:
    - Feed the starter the night before. | Refresh your starter on the previous evening.
    - Let the dough rise for five hours. | Leave it to prove for 5 hours.
    - Bake in a covered pot at 240 °C. | It goes in the oven at 240°C, in a pot with the lid on. | It goes in the oven at 180°C, in a pot with the lid on.
    - Let the loaf cool before slicing. | Don't cut into the bread while it's still warm.
  invented: Brush the crust with egg.
- query: What are the library's borrowing rules?
  facts:
    - Members can borrow up to ten books. | Your card lets you take out as many as 10 titles.
    - Loans last three weeks. | You can keep them for 21 days.
    - There are no fines for late returns. | Bringing one back late costs you nothing. | Bringing one back late incurs a daily fine.
    - Reference books cannot leave the building. | Reference works have to stay on the premises.
  invented: Laptops can be borrowed too.
- query: What causes tides?
  facts:
    - Tides are caused mainly by the Moon's gravity. | The chief cause is the pull of the Moon. | The chief cause is the force of the wind.
    - Most coasts have two high tides a day. | On the majority of shores the water peaks twice daily.
    - Tides are strongest when the Sun and Moon line up. | You get the biggest ones with the Moon and Sun in alignment.
  invented: The Baltic has the highest tides in Europe.
- query: How do I pair the headphones?
  facts:
    - Hold the power button until the light blinks. | Keep your finger on the power key till the LED starts flashing.
    - Select the headphones in your phone's Bluetooth menu. | Then pick them from the Bluetooth list on your mobile.
    - They can connect to two devices at once. | Two gadgets can be linked simultaneously. | Only one gadget can be linked at a time.
    - A chime confirms the connection. | You'll hear a tone when it has worked.
  invented: The first pairing installs a firmware update.
- query: What does the home policy say about floods?
  facts:
    - Damage from burst pipes is covered. | If a pipe bursts, the policy pays for the harm done.
    - River flooding needs a separate policy. | For a river overflowing you'd have to buy different cover. | A river overflowing is included in this same policy.
    - The deductible is $500. | You pay the first 500 dollars yourself.
    - You must report damage within 72 hours. | Let the insurer know inside three days.
  invented: Hotel stays are paid for up to a month.
- query: What is the difference between TCP and UDP?
  facts:
    - TCP guarantees that data arrives in order. | With TCP, bytes are certain to show up in the sequence they were sent.
    - UDP does not resend lost packets. | If a UDP packet goes missing, it isn't retransmitted.
    - UDP has lower latency. | There's less delay with UDP. | There's more delay with UDP.
    - Video calls commonly use UDP. | That's why video chat tends to run over it.
  invented: Both were designed at Bell Labs.
- query: When can I put the bins out?
  facts:
    - General waste is collected on Thursdays. | Ordinary rubbish is picked up each Thursday. | Ordinary rubbish is picked up each Wednesday.
    - Recycling is collected every two weeks. | The recycling truck comes fortnightly.
    - Bins must be out by 7am. | Have them at the kerb no later than 7:00 in the morning.
    - Glass must be taken to a bottle bank. | You'll need to bring glass to a bottle bank yourself.
  invented: Garden waste costs extra.
- query: What happened in the lawsuit?
  facts:
    - Brightwell sued Corvane for patent infringement. | Corvane was taken to court by Brightwell for violating a patent. | Brightwell was taken to court by Corvane for violating a patent.
    - The jury awarded $30 million in damages. | Jurors set the damages at thirty million dollars.
    - The trial lasted six weeks. | Proceedings ran for six weeks.
    - The losing side plans to appeal. | The defeated party intends to challenge the verdict.
  invented: The judge was later removed from the case.
- query: How do I look after a new tattoo?
  facts:
    - Wash it twice a day with mild soap. | Clean the area with a gentle soap two times daily.
    - Do not pick the scabs. | Leave any scabs alone.
    - Avoid swimming for two weeks. | Stay out of pools and the sea for 14 days. | You can go swimming straight away.
    - Keep it out of direct sunlight. | Don't let the sun shine on it.
  invented: Red ink takes longest to heal.
- query: What happens when I delete my account?
  facts:
    - Your profile disappears immediately. | Your page vanishes right away.
    - You can restore the account within 30 days. | There's a 30-day window in which to change your mind and get it back.
    - Invoices are retained for seven years. | We keep billing invoices on file for 7 years. | We keep billing invoices on file for 2 years.
    - Your username becomes available to others. | Someone else will be able to claim your handle.
  invented: Your contacts are notified by email.
- query: How does the fixed-rate mortgage work?
  facts:
    - The rate is fixed at 4.35% for five years. | For the first five years you pay a steady 4.35 percent. | For the first five years you pay a steady 4.85 percent.
    - After that it moves to the variable rate. | Then you switch onto the floating rate.
    - You can overpay 10% a year without penalty. | Paying off an extra 10 percent annually is free of charges.
    - A deposit of at least 15% is required. | You have to put down 15% or more.
  invented: The valuation is free for first-time buyers.
- query: What did the sleep study show?
  facts:
    - Teenagers who started school later slept longer. | A later first bell meant more sleep for adolescents.
    - Their grades improved slightly. | Their marks went up a little. | Their marks went down a little.
    - Attendance did not change. | They turned up just as often as before.
    - The study followed them for two years. | Researchers tracked the pupils over 24 months.
  invented: Parents reported fewer arguments.
- query: How do I take the ferry to the island?
  facts:
    - The ferry leaves from Pier 4. | Boats depart from pier four. | Boats depart from pier nine.
    - The crossing takes 90 minutes. | You're on the water for 90 minutes.
    - Cars must be booked in advance. | If you're bringing a vehicle, reserve ahead.
    - Sailings are cancelled in high winds. | It doesn't run when it's very windy.
    - Bicycles are carried free. | There's nothing to pay for a bike.
  invented: Dolphins often follow the boat.
- query: What does a Docker volume do?
  facts:
    - A volume stores data outside the container. | Volumes keep files separate from the container's own filesystem.
    - The data survives when the container is removed. | Delete the container and the files are still there. | Delete the container and the files go with it.
    - Several containers can share one volume. | More than one container may mount the same one.
  invented: Volumes are limited to 100 GB.
- query: Can I bring a guest to the club?
  facts:
    - Yes, each member may bring one guest. | Sure, members are allowed a single visitor apiece.
    - Guests must sign in at reception. | Your visitor has to register at the front desk.
    - Guests cannot use the sauna. | The sauna is off limits to visitors. | The sauna is open to visitors too.
    - A guest pass costs $8. | It's eight dollars for their pass.
  invented: Towels are provided at no charge.
- query: What was the Meiji Restoration?
  facts:
    - The Meiji Restoration took place in Japan in 1868. | It happened in 1868, in Japan. | It happened in 1886, in Japan.
    - It ended the rule of the shogun. | The shogunate was brought to a close.
    - The country industrialised rapidly afterwards. | Fast industrial growth followed.
    - The samurai lost their privileges. | The special rights of the samurai were abolished.
  invented: French became the language of the court.
- query: What's the on-call policy?
  facts:
    - On-call shifts last one week. | You carry the pager for seven days at a stretch.
    - Pages must be acknowledged within 5 minutes. | You've got five minutes to acknowledge an alert.
    - Unanswered pages go to the team lead. | If you don't respond, it escalates to your team's lead. | If you don't respond, it escalates to the chief executive.
    - New hires are exempt for their first three months. | People who've just joined skip it until they've been here 3 months.
  invented: Each shift pays a $300 bonus.
- query: What should I do if my child has a fever?
  facts:
    - Give plenty of fluids. | Make sure they drink a lot.
    - Paracetamol can reduce the fever. | You can bring their temperature down with paracetamol.
    - Never give aspirin to children. | Aspirin is something kids must not have. | Aspirin is a good choice for kids as well.
    - Seek urgent care for a baby under three months. | An infant younger than 3 months needs to be seen right away.
  invented: A cold bath is recommended at night.
- query: What's new in version 5?
  facts:
    - Version 5 adds a dark theme. | There's now a dark mode in v5.
    - Start-up is twice as fast. | The app launches in half the time.
    - Support for Windows 8 has been dropped. | It no longer runs on Windows 8. | It no longer runs on Windows 10.
    - Existing projects are converted automatically. | Your old projects get migrated with no work from you.
  invented: The icon has been redesigned.
- query: How do bees make honey?
  facts:
    - Bees collect nectar from flowers. | It starts with nectar that foragers gather from blossoms. | It starts with sap that foragers gather from tree bark.
    - Enzymes break the nectar down into simple sugars. | Simple sugars are then produced by the action of enzymes.
    - Bees fan their wings to evaporate the water. | By beating their wings, the insects dry it out.
    - The cells are sealed with wax. | Finally each cell gets a wax cap.
  invented: The queen tastes each batch.
- query: Why was my payment declined?
  facts:
    - The card on file has expired. | Your saved card is past its expiry date. | Your saved card has been reported stolen, though it is still in date.
    - You have not been charged. | No money has left your account.
    - We will retry in three days. | We'll have another go 3 days from now.
    - You can update the card under Billing. | Head to Billing to enter new card details.
  invented: A late fee of $10 has been added.
- query: What does the new transport budget fund?
  facts:
    - The budget funds 40 electric buses. | Forty battery-powered buses will be paid for.
    - A new tram line will link the university and the hospital. | Trams are to run on a new route between the hospital and the university. | Trams are to run on a new route between the stadium and the airport.
    - Fares will be frozen until 2027. | Ticket prices won't go up before 2027.
    - The money comes from a parking levy. | A charge on parking pays for it all.
  invented: Cycle lanes will be doubled.
- query: Why does my test fail?
  facts:
    - The function returns None when the list is empty. | Given an empty list, it gives back `None`. | Given an empty list, it raises `ValueError`.
    - The test expects zero. | Your assertion is looking for 0.
    - The bug was introduced in the last commit. | The most recent commit is what broke it.
    - Adding a default value fixes it. | Supply a default and it'll pass.
  invented: Two other tests are flaky as well.
- query: Tell me about Mars.
  facts:
    - Mars is the fourth planet from the Sun. | Counting outwards from the Sun, Mars comes fourth.
    - Its red colour comes from iron oxide. | It looks red because of rust, or iron oxide.
    - It has two small moons. | A pair of little moons circle it.
    - Its atmosphere is mostly carbon dioxide. | The air there is largely CO2. | The air there is largely nitrogen.
  invented: Its core is still molten.
- query: How do I pause my subscription?
  facts:
    - Subscriptions can be paused for up to three months. | You may put it on hold for as long as 3 months.
    - You are not billed while paused. | We take no payments during the break. | We take half the usual payment during the break.
    - It resumes automatically. | It starts up again by itself.
  invented: You can pause only once a year.
- query: What did the customer say on the call?
  facts:
    - The customer is unhappy with slow reports. | The client complained that reports take too long.
    - Their contract ends in April. | Their agreement runs out in April. | Their agreement runs out in August.
    - They are also talking to a competitor. | A rival vendor is in discussions with them too.
    - They asked for a discount. | They want a lower price.
    - Marta will send a proposal. | An offer is going to be sent over by Marta.
  invented: They praised the mobile app.
- query: How do I register as self-employed?
  facts:
    - You must register if you earn more than 1,000 pounds a year. | Once your annual earnings pass £1,000, signing up is compulsory.
    - Registration is free. | It doesn't cost anything.
    - You will receive a tax number by post. | A tax reference gets mailed to you in a letter. | A tax reference gets sent to you by text message.
    - You need to keep records for five years. | Hang on to your paperwork for 5 years.
  invented: An accountant must countersign the form.
- query: Is the lake safe for swimming?
  facts:
    - No, swimming is banned because of toxic algae. | It isn't, as poisonous algae have led to a ban on bathing. | It isn't, as strong currents have led to a ban on bathing, though there are no algae.
    - Dogs should be kept out of the water. | Don't let your dog go in either.
    - The water is tested weekly. | Samples are checked once a week.
    - Boating is still allowed. | You can still take a boat out.
  invented: The ban should be lifted by August.
- query: How does the dishwasher's eco cycle work?
  facts:
    - The eco cycle washes at a lower temperature. | Eco uses cooler water.
    - It takes longer than the normal cycle. | It's slower than the standard programme. | It's quicker than the standard programme.
    - It uses 9 litres of water. | Water consumption is nine liters.
    - It is not suitable for burnt pans. | Pans with burnt-on food need a different setting.
  invented: The door opens by itself at the end.
- query: What's the film about?
  facts:
    - Two sisters inherit a failing vineyard. | A struggling wine estate is left to a pair of sisters. | A struggling wine estate is left to a pair of brothers.
    - The older one wants to sell it. | The elder would like to find a buyer.
    - A storm destroys the harvest. | Their crop is wiped out by a storm.
    - In the end they keep the land. | Ultimately they hold on to the property.
  invented: It was shot in Portugal.
- query: What are the rules for work laptops?
  facts:
    - Disks must be encrypted. | Drive encryption is compulsory.
    - Only approved software may be installed. | You can't put programs on it unless they've been authorised.
    - A lost laptop must be reported within 24 hours. | If it goes missing, tell us inside a day. | If it goes missing, tell us inside a week.
    - Laptops are replaced every four years. | You get a new machine once in four years.
  invented: Stickers are not permitted.
- query: How do I renew my driving licence?
  facts:
    - You can renew online or at a post office. | Do it on the web, or go to a post office branch.
    - A new photo is required. | You'll need a fresh picture. | Your old picture is reused, so you need no new one.
    - Renewal costs 14 pounds. | The charge is £14.
    - You may keep driving while you wait. | There's no need to stay off the road in the meantime.
  invented: An eye test is part of the process.
- query: What is a bond?
  facts:
    - A bond is a loan from an investor to a borrower. | When you buy one, you're lending money to the issuer.
    - It pays regular interest. | You receive interest at set intervals.
    - The principal is repaid at maturity. | When the term ends, you get the original sum back.
    - Bond prices fall when interest rates rise. | If rates go up, bonds lose value. | If rates go up, bonds gain value.
  invented: Most bonds are traded in Chicago.
- query: My parcel arrived damaged. What now?
  facts:
    - Send us a photo of the damage. | Please share a picture showing what's broken.
    - You do not need to return the item. | There's no need to ship it back. | You'll have to ship it back to us.
    - A replacement ships within 2 days. | We'll dispatch a new one in two days at most.
    - You can choose a refund instead. | Or, if you prefer, have your money back.
  invented: The courier will be fined.
- query: Who won the election?
  facts:
    - Alvarez defeated Brandt. | Brandt was beaten by Alvarez. | Alvarez was beaten by Brandt.
    - Turnout was 64%. | Sixty-four percent of voters cast a ballot.
    - Housing was the main campaign issue. | The race was dominated by the question of housing.
    - The new mayor takes office in January. | The winner is sworn in as mayor in January.
  invented: A recount has been requested.
- query: How does the message queue handle failures?
  facts:
    - A failed message is retried five times. | It makes five further attempts at any message that errors.
    - The delay doubles after each attempt. | Each wait is twice as long as the one before. | Each wait is the same as the one before.
    - After that it goes to the dead-letter queue. | Then the message lands in the dead-letter queue.
    - Messages may be delivered more than once. | Duplicate deliveries are possible.
  invented: Messages over 1 MB are rejected.
- query: How do I prepare for the colonoscopy?
  facts:
    - Drink only clear liquids the day before. | On the previous day, stick to see-through fluids and nothing else.
    - Stop iron tablets a week beforehand. | Come off iron supplements seven days ahead. | Come off vitamin D seven days ahead, but carry on with iron.
    - You will be sedated. | You'll be given a sedative.
    - Someone must take you home. | Arrange for a person to accompany you back afterwards.
  invented: Results arrive within an hour.
- query: What's the campsite like?
  facts:
    - The site has 60 pitches. | There's room for sixty pitches.
    - Open fires are prohibited. | You can't light a campfire.
    - Showers are included in the price. | You don't pay extra to shower. | Showers are coin-operated and cost extra.
    - It is closed from November to March. | It shuts between November and March.
  invented: A baker calls each morning.
- query: Why did the Titanic sink?
  facts:
    - The ship struck an iceberg. | She ran into an iceberg.
    - Water flooded five compartments. | The sea poured into five of her compartments.
    - There were too few lifeboats. | The lifeboats couldn't hold everyone. | There were lifeboats enough for everyone.
    - About 1,500 people died. | The death toll was around 1500.
  invented: The captain was asleep at the wheel.
- query: How do I winterise my lawn mower?
  facts:
    - Drain the fuel tank. | Empty out the petrol. | Fill the tank to the top with petrol.
    - Disconnect the spark plug before cleaning the blade. | Only clean the blade once the spark plug has been unhooked.
    - Change the oil. | Put in fresh oil in place of the old.
    - Store it somewhere dry. | Keep it in a place with no damp.
  invented: Let the air out of the tyres.
- query: How are the course grades worked out?
  facts:
    - The final exam counts for 60%. | Sixty percent of your mark comes from the final. | Forty percent of your mark comes from the final.
    - The lowest homework score is dropped. | Your worst assignment doesn't count.
    - Late work is not accepted. | Anything handed in after the deadline is refused.
    - Attendance is not graded. | You get no marks for showing up.
  invented: Extra credit is offered in week nine.
- query: What's the outlook for next year?
  facts:
    - Management expects sales to be flat. | Executives see revenue neither growing nor shrinking.
    - Capital spending will fall to $250 million. | Capex is set to drop to $250m.
    - The company will exit the Brazilian market. | The firm is pulling out of Brazil. | The firm is pulling out of Argentina.
    - Share buybacks are suspended. | Stock repurchases have been put on hold.
  invented: A new chief executive starts in May.
- query: How do heat pumps work?
  facts:
    - A heat pump moves heat rather than generating it. | Instead of making warmth, it shifts it from one place to another.
    - It works even in freezing weather. | Sub-zero temperatures don't stop it. | It stops working once the weather turns freezing.
    - It can also cool a house. | It doubles as air conditioning.
    - It runs on electricity. | It's electrically powered.
  invented: The first one was built in Norway.
- query: What are the conference details?
  facts:
    - The conference is in Lisbon. | Lisbon is the host city. | Porto is the host city.
    - It runs from 12 to 14 May. | The dates are May 12 to 14.
    - Talks will be recorded. | Every session is going to be captured on video.
    - Speakers attend free. | If you're presenting, you don't pay for a ticket.
  invented: Lunch is vegetarian.

# Written and labelled by a model. Limits are chosen on these, and nothing is fitted.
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
- query: Can I collect my online order from a shop?
  facts:
    - Store collection is free. | Picking up your order at a shop costs nothing.
    - Orders placed before noon are ready for collection on the same day. | Buy ahead of midday and you can pick your purchase up that very day.
    - If an order has not been collected within ten days, the store sends it back to the warehouse and the customer is refunded automatically. | Leave a purchase unclaimed for ten days and the shop returns it to the warehouse, with your money paid back without you having to ask. | Leave a purchase unclaimed for ten weeks and the shop returns it to the warehouse, with your money paid back without you having to ask.
    - Bring photo identification to the counter. | At the desk you'll need ID with your picture on it.
  invented: The collection counter is on the ground floor beside the lifts.
- query: What does the warranty on my washing machine cover?
  facts:
    - The motor is guaranteed for ten years from the date of purchase. | You have a decade of cover on the motor, counted from the day you bought the machine. | You have a decade of cover on the motor, counted from the day the machine was built.
    - Limescale damage is not covered. | The warranty excludes harm caused by limescale.
    - If our engineer cannot repair a covered fault after three visits, we will replace the machine with a model of equal value. | You'll get another washer worth the same as yours when three call-outs by our technician have failed to fix a problem that falls under the warranty.
  invented: You can extend the cover by registering the serial number online.
- query: My train was late. Can I get compensation?
  facts:
    - Passengers who reach their destination between 30 and 59 minutes late are entitled to half the price of a single ticket. | An arrival delay of 30 to 59 minutes qualifies you for 50% of the one-way fare.
    - Claims must be made within 28 days of the journey. | You have four weeks after travelling to apply.
    - The train operator pays the compensation. | The money comes from the company that runs the train. | The money comes from the website that sold the ticket.
    - Taxi fares are not reimbursed. | You can't recover what you spend on a cab.
    - Season ticket holders must attach a photograph of their pass to each claim. | If you travel on a season ticket, every application needs to include a picture of it.
  invented: Most claims are decided within a week.
- query: What should I know before arriving at the hotel?
  facts:
    - Check-in opens at 3 pm. | You can check in from three in the afternoon.
    - A hold of 100 euros is placed on the guest's card on arrival and is released once the room has been inspected after departure. | When you get here we block €100 on your card, then lift the block after you've left and we've checked the room.
    - The car park is beneath the building and is entered from Garden Street. | Parking is under the hotel, with the way in on Garden Street. | Parking is under the hotel, with the way in on Station Road.
    - Breakfast is included in every room rate. | Whichever rate you book, it covers your morning meal.
  invented: The swimming pool is closed for cleaning on Mondays.
- query: What are the rules for returning my rental car?
  facts:
    - Return the car with a full tank. | Fill the vehicle right up before handing it back.
    - Drivers who return a car while the office is closed remain responsible for any damage until staff inspect it the next morning. | With an out-of-hours drop-off, you're still liable for any harm to the vehicle up to the point our team looks it over the following morning. | With an out-of-hours drop-off, the rental company is liable for any harm to the vehicle up to the point our team looks it over the following morning.
    - Leaving the car at a different branch adds a $90 charge. | You'll pay 90 dollars extra to drop the vehicle at another of our locations.
  invented: A cleaning charge applies if pet hair is found on the seats.
- query: Can my child fly alone?
  facts:
    - Children under five cannot fly alone. | A child has to be at least five to take a flight unaccompanied.
    - The airline's escort service must be booked by telephone at least 48 hours before departure. | To arrange an airline chaperone, you have to ring no later than two days ahead of the flight.
    - The adult who brings the child to the airport must stay in the terminal until the aircraft has taken off. | Whichever grown-up drops the child off can't leave the terminal before the plane is in the air.
    - Unaccompanied children are seated in the back row, close to the cabin crew. | Kids travelling solo sit in the last row, near the flight attendants. | Kids travelling solo sit in the first row, near the flight attendants.
  invented: Each child is given a free activity pack on board.
- query: How does the overdraft on my current account work?
  facts:
    - The first £250 is interest-free. | You pay no interest on the initial 250 pounds. | You pay no interest on the initial 520 pounds.
    - The bank sends a text message on the day the account becomes overdrawn. | Drop below zero and you'll get an SMS from the bank that same day.
    - The bank may reduce an overdraft limit at any time, but it must give the customer 30 days' notice in writing first. | Your limit can be lowered whenever the bank chooses, provided it writes to tell you thirty days beforehand.
    - Applying involves a credit check. | Your credit is checked when you ask for an overdraft.
  invented: Students can apply for a higher limit in their final year.
- query: How do I send money abroad?
  facts:
    - You need the recipient's IBAN. | The IBAN of the person you're paying is required.
    - The exchange rate is fixed at the moment you confirm the transfer. | Your conversion rate locks in as soon as you approve the payment.
    - Transfers of more than $20,000 cannot be made online and must be requested in person at a branch. | To send over 20,000 dollars you have to visit a branch yourself, as the online service won't allow it.
    - Any fees charged by intermediary banks are deducted from the amount that the recipient receives. | If banks along the way charge anything, it comes out of what reaches the payee. | If banks along the way charge anything, it is billed to the sender and the full amount reaches the payee.
    - Transfers are not processed at weekends. | No payments are handled on Saturdays or Sundays.
  invented: You can follow the progress of a payment in the mobile app.
- query: Can I overpay my mortgage?
  facts:
    - Borrowers may overpay up to 10% of the outstanding balance in each calendar year without paying an early repayment charge. | Between January and December each year, you can pay off as much as an extra tenth of what you still owe with no early repayment fee.
    - Overpayments shorten the term and leave the monthly instalment unchanged. | Paying extra brings the loan's end date closer, while what's due each month stays the same. | Paying extra lowers what's due each month, while the loan's end date stays the same.
    - Overpayments cannot be withdrawn later. | Once you've paid extra in, there's no taking it back out.
  invented: The smallest overpayment we accept is £50.
- query: My debit card has been stolen. What happens now?
  facts:
    - Freeze the card in the app immediately. | Open the app and put a lock on your card right away.
    - A replacement card is posted to your registered address within four working days. | We'll mail a new card to the address we have on file in four business days or less.
    - Your PIN stays the same. | There's no change to your PIN. | You'll be switched to a different PIN.
    - The bank refunds unauthorised payments unless it finds that the customer acted fraudulently or shared their security details with someone else. | You'll be repaid for transactions you didn't approve, except where the bank concludes that you committed fraud or gave another person your security information.
  invented: You can get emergency cash at any branch while you wait.
- query: Does my home insurance cover water damage?
  facts:
    - Damage from burst pipes is covered. | The policy pays for harm done when a pipe bursts.
    - The policyholder pays the first £350 of every water damage claim. | Each time you claim for water damage, the initial 350 pounds comes out of your own pocket.
    - Cover for water damage is suspended when the home has been left unoccupied for more than 60 days in a row. | Once nobody has lived in the property for over sixty consecutive days, your water damage protection is put on hold.
    - The insurer arranges temporary accommodation if the home is unfit to live in. | Should the property be uninhabitable, the insurance company will organise somewhere for you to stay in the meantime. | Should the property be uninhabitable, it falls to you to organise somewhere to stay in the meantime.
  invented: The cost of tracing a hidden leak is paid up to £5,000.
- query: What should I do about insurance after a car accident?
  facts:
    - Report the accident to your insurer within 24 hours, even if you do not intend to make a claim. | Whether or not you plan to claim, your insurance company needs to hear from you no more than a day after the crash. | Only if you plan to claim does your insurance company need to hear from you, no more than a day after the crash.
    - Do not admit fault at the scene. | While you're at the crash site, avoid saying you were to blame.
    - Photograph both vehicles before moving them. | Take pictures of the two cars first, and only then shift them.
    - A courtesy car is provided only when an approved garage carries out the repair. | You get a loan vehicle solely if the work is done by an authorised repair shop.
    - When repairs would cost more than 70% of the car's market value, the insurer declares it a total loss. | The insurance company writes the vehicle off if the bill for fixing it would exceed seventy percent of what it would sell for.
  invented: Windscreen claims do not affect your no-claims discount.
- query: How does the dental plan pay for treatment?
  facts:
    - The plan pays in full for two cleanings a year. | Twice a year, you can have your teeth cleaned entirely at the plan's expense.
    - New members must wait six months after joining before they can claim for crowns, bridges or root canal treatment. | Root canals, bridges and crowns only become claimable once you've been on the plan for half a year.
    - Teeth whitening is excluded. | There's no cover for getting your teeth whitened.
    - Benefits are capped at $1,500 per person each year. | The most the plan pays annually is 1,500 dollars for each individual. | The most the plan pays annually is 1,500 dollars for each household.
  invented: Members can see any licensed dentist without a referral.
- query: How much parental leave do employees get?
  facts:
    - New parents receive sixteen weeks of fully paid leave. | When you become a parent, you get 16 weeks off on your whole salary.
    - Leave may be split into as many as three blocks, all of which must end before the child's first birthday. | You can take the time in up to three separate stretches, as long as every one is over before your child turns one. | You can take the time in up to three separate stretches, as long as every one is over before your child turns two.
    - Employees must tell their manager at least two months before the leave begins. | Your manager needs a minimum of two months' warning from you ahead of your first day off.
    - Holiday continues to accrue during the leave. | You keep building up vacation while you're away.
  invented: Returning parents may work part time for their first month back.
- query: How do I claim work expenses?
  facts:
    - Every claim needs an itemised receipt. | Whatever you claim for, you must have a receipt listing each item.
    - Alcohol is never reimbursed. | The company won't pay you back for alcoholic drinks under any circumstances.
    - Claims above £500 must be approved by the finance director before they are paid. | Anything over 500 pounds needs the finance director's sign-off ahead of payment. | Anything under 500 pounds needs the finance director's sign-off ahead of payment.
    - Staff who use their own car for business trips can claim 45 pence a mile, but not for their normal commute. | Work journeys in your personal vehicle are claimable at 45p per mile, though your usual travel to and from work doesn't count.
    - Approved expenses are paid together with the following month's salary. | Once a claim is accepted, the money comes with your wages the month after.
  invented: Flights must be booked through the company travel portal.
- query: What is the policy on working from home?
  facts:
    - Everyone must be in the office on Tuesdays. | Tuesday is a compulsory on-site day for all staff. | Tuesday is an optional on-site day for all staff.
    - The company lends each remote worker a monitor and a desk chair. | Anyone working from home gets a screen and an office chair on loan from the employer.
    - Employees who wish to work from another country need written permission from HR, because doing so can change where they owe tax. | Since working abroad may affect which place you're liable for tax in, you have to get Human Resources to agree to it in writing.
  invented: Home broadband costs are reimbursed each quarter.
- query: How do I raise a grievance at work?
  facts:
    - Grievances must be submitted in writing. | You have to put your complaint in written form.
    - A manager who has had no previous involvement in the matter will hold a hearing within ten working days of receiving the complaint. | No more than ten business days after getting your grievance, a manager with no earlier part in the issue will conduct a hearing.
    - The employee may bring a colleague or a union representative to any grievance meeting. | At every meeting about your complaint, you're allowed to have a co-worker or union rep with you.
    - Appeals are decided by the chief executive. | If you appeal, the CEO makes the ruling. | If you appeal, your line manager makes the ruling.
  invented: Records of a grievance are destroyed after three years.
- query: What are my rights over a rental deposit?
  facts:
    - A deposit cannot exceed five weeks' rent. | The most you can be asked to put down is what you'd pay in rent over five weeks.
    - The landlord must place the deposit in a government-approved protection scheme within 30 days of receiving it. | After getting your deposit, the landlord has thirty days to lodge it with a protection scheme authorised by the government.
    - Landlords cannot deduct for normal wear and tear. | Your landlord isn't allowed to keep money back for ordinary deterioration from everyday use.
    - If a deduction is disputed, it is for the landlord to prove to the adjudicator that the deduction is justified. | When there's a disagreement over money withheld, the burden of showing the adjudicator it was warranted lies with the landlord. | When there's a disagreement over money withheld, the burden of showing the adjudicator it was unwarranted lies with the tenant.
  invented: Any interest earned on the deposit belongs to the tenant.
- query: What makes a will valid?
  facts:
    - The person making the will must be at least eighteen years old. | Nobody younger than 18 can make a will.
    - The will must be signed in the presence of two witnesses, who must both be in the room at the same time. | A pair of witnesses has to be together in the room with you when you put your signature to the will. | A trio of witnesses has to be together in the room with you when you put your signature to the will.
    - A solicitor is not required. | You can do it without a lawyer.
    - Getting married cancels an existing will unless the will states that it was made in expectation of that marriage. | A will you already have is revoked by your wedding, except where it says you drew it up with that marriage in mind.
    - A witness cannot inherit under the will. | Anyone who witnesses the document is barred from receiving what it leaves them.
  invented: A copy can be stored with the probate registry for a small fee.
- query: How do I take someone to small claims court?
  facts:
    - The court hears claims of up to $10,000. | You can sue there for as much as ten thousand dollars.
    - The claim must be filed in the county where the defendant lives. | You have to bring the case in the home county of the person you're suing.
    - If the defendant does not respond within 21 days of being served, the claimant may ask the court for a default judgment. | When three weeks pass after service with no reply from the other side, you can apply to the court to win by default. | When three days pass after service with no reply from the other side, you can apply to the court to win by default.
    - There is no jury. | Jurors play no part in these cases.
  invented: The filing fee can be waived for people on low incomes.
- query: How should I take levothyroxine?
  facts:
    - Take the tablet with water at least 30 minutes before breakfast. | Swallow your pill with water half an hour or more ahead of your morning meal. | Swallow your pill with water half an hour or more after your morning meal.
    - Calcium and iron supplements reduce absorption of the medicine, so they should be taken at least four hours apart from it. | Leave a gap of four hours or longer between this drug and any iron or calcium supplement, because those make your body take up less of it.
    - Never double up after a missed dose. | If you forget a dose, don't ever take two to make up for it.
    - A blood test is needed six weeks after any change in dose. | Whenever your dosage is adjusted, you must have your blood checked six weeks later.
  invented: Some people notice mild hair loss in the first few months.
- query: How do I store and use my insulin pens?
  facts:
    - Keep unopened pens in the fridge. | Pens you haven't started should be refrigerated. | Pens you haven't started should be kept frozen.
    - A pen that is in use can be kept at room temperature for up to 28 days, after which it must be thrown away. | Once you've started a pen, it can stay at room temperature for a maximum of four weeks, and then you have to discard it.
    - Use a new needle for every injection. | Fit a fresh needle each time you inject.
    - Rotating the injection site helps prevent fatty lumps from forming under the skin. | You're less likely to develop lumps of fat beneath the skin if you keep changing where you inject.
    - Never share a pen with anyone. | No one else should ever use the same pen as you.
  invented: Carry a doctor's letter when you take pens through airport security.
- query: How do I prepare for my colonoscopy?
  facts:
    - Stop taking iron tablets seven days before the procedure. | Come off your iron pills a week ahead of the colonoscopy.
    - On the day before the examination, drink only clear liquids and avoid anything that is coloured red or purple. | Stick to see-through fluids for your drinks the day before the test, and stay away from anything purple or red.
    - Patients who have sedation must be taken home by a responsible adult. | If you're sedated, you'll need a dependable grown-up to get you home. | Even if you're sedated, you can get yourself home with no grown-up along.
  invented: The examination usually lasts about forty minutes.
- query: How do repeat prescriptions work at this pharmacy?
  facts:
    - Repeat requests take three working days to prepare. | Allow three business days for a refill to be made up.
    - Controlled drugs cannot be ordered through the app and must be requested directly from the doctor who prescribes them. | For a controlled medicine you have to go straight to your prescribing doctor, as the app won't take those orders.
    - The pharmacist will supply a generic version unless the prescriber has specified a brand. | You'll be given the unbranded equivalent, except when whoever wrote the prescription named a particular make.
    - Home delivery is free for patients over 70. | If you're older than seventy, we bring your medicine to your door at no charge. | If you're older than seventy, we bring your medicine to your door for a small charge.
  invented: Unused medicines can be handed in at the counter for disposal.
- query: How do I roast a whole chicken?
  facts:
    - Heat the oven to 200 degrees Celsius. | Get your oven up to 200°C. | Get your oven up to 200°F.
    - Pat the skin dry with kitchen paper so that it turns crisp. | For crispy skin, blot the moisture off it using paper towels.
    - The chicken is cooked when a thermometer pushed into the thickest part of the thigh, without touching bone, reads 74 degrees Celsius. | Probe the thigh where it's fattest, keeping clear of the bone, and a reading of 74°C tells you the bird is done.
    - Rest the bird for fifteen minutes before carving. | Let it sit a quarter of an hour, then slice it up.
  invented: Put half a lemon and some thyme inside the cavity.
- query: How do I look after a sourdough starter?
  facts:
    - Feed the starter with equal weights of flour and water. | At feeding time, give it water and flour in a one-to-one ratio by weight.
    - A starter kept in the fridge needs feeding only once a week, because the cold slows the yeast down. | Low temperatures make the yeast less active, so a weekly feed is enough for a refrigerated starter. | Low temperatures make the yeast more active, so a weekly feed is enough for a refrigerated starter.
    - Leave the lid loose. | Don't close the top tightly.
    - Pink or orange streaks mean the starter has spoiled and must be thrown out. | If you see lines of orange or pink, it has gone bad and you have to bin it.
    - The starter is ready for baking when it has doubled in size and a spoonful of it floats in water. | You can bake with it once it's grown to twice its volume and a spoon's worth dropped into water stays on the surface.
  invented: Rye flour gives the bread a more sour flavour.
- query: How do I make a good risotto?
  facts:
    - Use carnaroli rice for this dish. | Carnaroli is the variety of rice to go for in this recipe.
    - Add the hot stock one ladle at a time, waiting until the rice has absorbed each addition before pouring in the next. | Ladle in the hot broth a single scoop at a go, and only add more once the grains have soaked up the last lot.
    - Beat in the butter and parmesan after taking the pan off the heat. | Remove the pot from the stove, then stir the parmesan and butter in vigorously. | Remove the pot from the stove, then stir the cheddar and butter in vigorously.
  invented: A splash of dry white wine adds acidity.
- query: How do I renew my passport?
  facts:
    - Your photo must have been taken within the last month. | The picture you submit can't be more than a month old.
    - Online applications cost less than paper ones. | Applying on paper is more expensive than doing it over the internet. | Applying on paper is cheaper than doing it over the internet.
    - Applicants whose name has changed since their last passport was issued must send an original marriage certificate or deed poll. | If you go by a different name than when you got your previous passport, you have to submit a deed poll or marriage certificate, and it can't be a copy.
    - Urgent applications are handled only at the Liverpool office, by appointment. | For a rush application you need a booked slot at the office in Liverpool, the sole place that deals with them.
  invented: Your old passport is returned with one corner cut off.
- query: How do I claim unemployment benefit?
  facts:
    - To qualify, a claimant must have paid social insurance contributions for at least 26 weeks during the previous two years. | You're only eligible if, over the past two years, you paid into social insurance for a minimum of 26 weeks.
    - Payments are made every two weeks. | The money comes fortnightly.
    - Claimants must keep a record of every job they apply for. | You're required to log each of your job applications.
    - The benefit counts as taxable income. | What you receive is treated as income for tax purposes.
    - People who resigned from their last job without good reason must wait thirteen weeks before their payments can begin. | If you quit your most recent position with no valid cause, there's a 13-week delay before any money can be paid. | If you quit your most recent position with no valid cause, there's a 30-week delay before any money can be paid.
  invented: Travel to job interviews is paid for by the employment office.
- query: What happens if I hand in my university coursework late?
  facts:
    - Late work loses five marks per day. | Each day past the deadline costs you five marks.
    - Extensions are granted by the course director, not by individual tutors. | It's the head of the course who gives extra time, rather than any one tutor. | It's your own tutor who gives extra time, rather than the head of the course.
    - Students who ask for an extension because of illness must provide a doctor's note covering the days they were unable to study. | If sickness is your reason for requesting more time, you have to supply a note from a doctor for the period you couldn't work on your studies.
    - Computer failure is not accepted as an excuse for missing a deadline. | Your machine breaking down won't count as a valid reason for handing in late.
  invented: Marked work is returned within three weeks.
- query: How does pagination work in the orders API?
  facts:
    - Pages hold 50 orders by default. | Unless you specify otherwise, you get fifty orders per page. | Unless you specify otherwise, you get twenty orders per page.
    - Orders are sorted by creation time, with the newest first. | The list runs from the most recently created order to the earliest.
    - To fetch the following page, pass the next_cursor value from the last response as the after parameter of your new request. | Your previous response contains next_cursor; send that as after in a fresh call and you'll get the next page.
    - Cursors expire after ten minutes. | A cursor is only good for 10 minutes.
  invented: Every response also includes a total count of matching orders.
- query: What should I know before using your webhooks?
  facts:
    - Every webhook payload is signed with HMAC-SHA256 using your account secret. | Your account secret is the key for an HMAC-SHA256 signature that comes with each webhook's payload.
    - Events may arrive out of order. | There's no guarantee you'll receive events in sequence. | You're guaranteed to receive events in sequence.
    - If your endpoint does not respond within eight seconds, the delivery is marked as failed and is retried an hour later. | Your endpoint has 8 seconds to answer, or else the attempt is logged as a failure and repeated after one hour.
    - Only workspace owners can register a new webhook endpoint in the dashboard. | Adding an endpoint for webhooks through the dashboard is restricted to people who own the workspace.
  invented: Delivery logs are kept for thirty days.
- query: What changed in version 4 of the build tool?
  facts:
    - Support for Node 16 has been dropped. | Node 16 is no longer a supported runtime.
    - The build cache is now stored in the project folder instead of the home directory. | Cached build data has moved out of your home directory and into the project's own folder.
    - When a setting appears in both the config file and an environment variable, the value in the environment variable now takes precedence. | Environment variables now override the config file if the two define the same option. | The config file now overrides environment variables if the two define the same option.
    - Source maps are now off by default. | You now have to opt in to get source maps.
    - A new doctor command checks the installed plugins for known conflicts and prints a suggested fix for each one it finds. | You can run the newly added doctor command to scan the plugins you've installed for known clashes, and it will show a proposed remedy for every clash detected.
  invented: Cold builds are about twice as fast as in version 3.
- query: How do file uploads work in the storage SDK?
  facts:
    - The upload method returns the ID of the stored object as a string. | What you get back from calling upload is a string holding the saved object's ID.
    - Files larger than 100 megabytes are automatically split into parts, and the SDK sends up to four of those parts at once. | Above 100 MB, the SDK breaks a file into chunks for you and transfers as many as four in parallel. | Above 100 GB, the SDK breaks a file into chunks for you and transfers as many as four in parallel.
    - Object names are case-sensitive. | Upper and lower case count as different in an object's name.
  invented: Uploaded files are encrypted at rest with AES-256.
- query: How do I connect to the company VPN?
  facts:
    - Install the VPN client from the Software Centre on your work laptop. | On your company laptop, go to the Software Centre and use it to install the client for the VPN.
    - Sign in with your staff email address. | Your work email is your login.
    - Personal devices are not allowed on the VPN. | You mustn't use the VPN from a device of your own.
    - If you are working from outside the country, your line manager must approve your access before you try to connect to the network. | Anyone working abroad needs their line manager's sign-off on access before attempting a network connection. | Anyone working abroad needs their line manager's sign-off on access only after making a network connection.
  invented: VPN sessions disconnect automatically after twelve hours.
- query: I lost my work phone. What happens now?
  facts:
    - Report the loss to the service desk within 24 hours. | You have 24 hours to let the service desk know the phone is missing.
    - The security team will wipe the phone remotely, and your manager will order a replacement from the approved supplier. | A remote erase of the handset will be done by the security team, while ordering a new one from the approved vendor falls to your manager. | A remote erase of the handset will be done by your manager, while ordering a new one from the approved vendor falls to the security team.
    - You will keep your existing phone number. | Your number isn't going to change.
    - Until you can receive sign-in codes again, you can borrow a hardware security key from reception by showing your staff badge. | Present your employee badge at reception and they'll lend you a physical security key for as long as login codes can't reach you.
  invented: The cost of the new handset is charged to your department.
- query: How do I print in the new office?
  facts:
    - The only colour printer is on the third floor, next to the kitchen. | There's just one printer that does colour, and you'll find it beside the kitchen on floor three. | There's just one printer that does colour, and you'll find it beside the kitchen on floor five.
    - Tap your badge to release a print job. | A job is released for printing with a tap of your badge.
    - Documents that have not been collected by midnight are deleted from the queue and must be sent again from your computer. | At midnight the queue is cleared of anything you haven't picked up, so you'd have to resubmit it from your machine.
  invented: Each employee has a monthly quota of 500 pages.
- query: What happened in Tuesday's checkout outage?
  facts:
    - Checkout was unavailable for 47 minutes. | The checkout downtime lasted forty-seven minutes.
    - The outage was caused by an expired TLS certificate on the payment gateway. | The payment gateway's TLS certificate had lapsed, which is what brought the service down.
    - The on-call engineer learned of the problem from customer complaints, because the monitoring alerts were going to a retired chat channel. | Since alerts from monitoring were being routed to a chat channel no longer in use, it was customers complaining that tipped off the engineer on call.
    - No customer was charged twice. | There were no cases of a customer being double-billed. | There were a few cases of a customer being double-billed.
    - About 3,200 orders failed, most of them placed through the mobile app. | The mobile app accounted for the majority of the roughly 3,200 orders that didn't go through.
  invented: Affected shoppers were sent a ten percent discount code.
- query: Summarise the warehouse forklift incident.
  facts:
    - A forklift reversed into a storage rack in aisle 12 during the night shift. | On the night shift, a rack used for storage in aisle 12 was hit by a forklift that was backing up. | On the night shift, a rack used for storage in aisle 12 was hit by a forklift that was driving forwards.
    - Nobody was injured in the incident. | Everyone came away from the incident unhurt.
    - Investigators found that the forklift's warning alarm had been reported as faulty two weeks earlier but had never been repaired. | According to the investigation, a fault in the truck's warning alarm was flagged a fortnight beforehand, yet no one ever fixed it.
    - All drivers must complete a refresher course by the end of June. | Refresher training is compulsory for every driver, with the end of June as the deadline for finishing.
  invented: The damaged stock was valued at around 18,000 pounds.
- query: What does the postmortem say about the database failure?
  facts:
    - The primary database ran out of disk space. | There was no room left on the primary database's disk.
    - Automatic failover did not start because the standby server had fallen more than five minutes behind in replicating changes. | Replication lag on the standby was over five minutes, which kept failover from kicking in automatically.
    - Engineers restored service by moving traffic to the Frankfurt region. | Redirecting traffic to the Frankfurt region was how the engineers got things running again. | Redirecting traffic to the Dublin region was how the engineers got things running again.
    - The team will now rehearse a full recovery from backups once a quarter and publish the results to the rest of the company. | From now on, every three months the team will practise a complete restore from backup and share the outcome company-wide.
  invented: Roughly ninety seconds of writes were permanently lost.
- query: How did Halden Foods do in the third quarter?
  facts:
    - Revenue rose 8% to $412 million. | Sales came in at 412 million dollars, up eight percent.
    - Operating margin narrowed from 14% to 11%, mainly because the company paid more for cocoa and for refrigerated transport. | Higher cocoa and chilled freight costs were the chief reason for a drop in operating margin to 11 percent from 14. | Higher coffee and chilled freight costs were the chief reason for a drop in operating margin to 11 percent from 14.
    - The dividend was left unchanged. | Shareholders get the same dividend as before.
    - Frozen desserts were the fastest-growing product line for the third quarter running. | For three quarters in a row now, no product line has grown as quickly as frozen desserts.
  invented: The company plans to open a new factory in Poland.
- query: What were the highlights of Corvane Air's annual results?
  facts:
    - The airline made its first annual profit since 2019. | Not since 2019 had the carrier ended a year in the black, until now.
    - Passenger numbers reached a record 21 million over the course of the year. | The year saw 21 million people fly with the carrier, an all-time high.
    - Net debt fell by 300 million euros after the airline sold twelve older aircraft to a leasing company in Singapore. | Following the sale of a dozen older planes to a Singapore lessor, the carrier's net debt went down by €300 million. | Following the sale of a dozen older planes to a Singapore lessor, the carrier's net debt went up by €300 million.
  invented: Most of next year's fuel needs are already hedged.
- query: What did Brightmere Software announce on its earnings call?
  facts:
    - Subscriptions now bring in three quarters of the company's total revenue. | Of everything the business takes in revenue, 75% now comes from subscriptions.
    - Finance chief Dana Okafor will retire in March. | March will see the retirement of CFO Dana Okafor. | March will see the retirement of CFO Dana Lindqvist.
    - The board approved a share buyback of up to $50 million, which will begin only if the sale of the hardware division is completed. | Directors signed off on repurchasing as much as 50 million dollars of stock, but that won't start unless the deal to sell the hardware unit closes.
    - Company headcount was flat. | The number of employees stayed the same.
    - Management lowered its full-year forecast, citing slower spending by government customers. | Executives pointed to a slowdown in what government clients spend as they cut guidance for the year as a whole.
  invented: The company will raise its list prices in January.
- query: Tell me about Venus.
  facts:
    - Venus has no moons. | Not a single moon orbits Venus.
    - The planet spins in the opposite direction to most other planets. | Compared with the majority of planets, Venus rotates backwards.
    - The surface of Venus averages about 465 degrees Celsius, because a thick carbon dioxide atmosphere traps heat from the Sun. | Solar heat is held in by a dense blanket of CO2, giving Venus a mean surface temperature of roughly 465°C. | Solar heat is held in by a dense blanket of CO2, giving Venus a mean surface temperature of roughly 465°F.
    - In 1970 the Soviet probe Venera 7 became the first spacecraft to send data back from the surface of Venus. | No craft had returned data from the ground on Venus until the USSR's Venera 7 did so in 1970.
  invented: The clouds of Venus are made mostly of sulphuric acid.
- query: What do the different parts of blood do?
  facts:
    - Red blood cells carry oxygen from the lungs to the body's tissues. | Tissues around the body get oxygen from the lungs by way of red blood cells.
    - Platelets help blood to clot. | Clotting happens with the aid of platelets.
    - Plasma, the pale yellow liquid that makes up about 55% of blood by volume, transports nutrients, hormones and waste products. | Nutrients, hormones and waste travel in plasma, a light yellow fluid accounting for roughly 55 percent of blood's volume.
    - B cells make antibodies, while killer T cells destroy cells that have been infected by viruses. | Antibody production is the job of B cells, and wiping out virus-infected cells is that of killer T cells. | Antibody production is the job of killer T cells, and wiping out virus-infected cells is that of B cells.
  invented: New blood cells are formed in the bone marrow.
- query: How does sound travel?
  facts:
    - Sound cannot travel through a vacuum. | A vacuum won't carry sound at all.
    - Sound moves roughly four times faster in water than in air. | In water, the speed of sound is about quadruple what it is in air. | In air, the speed of sound is about quadruple what it is in water.
    - When a source of sound moves towards a listener, the waves are pushed closer together and the listener hears a higher pitch. | An approaching sound source bunches its waves up, and the pitch seems raised to the person it is heading for.
  invented: Loudness is measured on the decibel scale.
- query: What happened in the Great Fire of London?
  facts:
    - The fire began in a bakery on Pudding Lane. | A Pudding Lane baker's shop was where the blaze started. | A Fleet Street baker's shop was where the blaze started.
    - London burned for four days in September 1666. | In September of 1666, the city spent four days in flames.
    - A strong east wind drove the flames through narrow streets of timber houses that had dried out over a long, hot summer. | Wooden homes, parched by a lengthy summer of heat, lined cramped streets, and a powerful easterly pushed the blaze along them.
    - About 13,200 houses and 87 parish churches were destroyed by the fire. | The blaze wiped out 87 parish churches along with some 13,200 homes.
    - Samuel Pepys buried his wine and Parmesan cheese in the garden to keep them safe. | To protect his Parmesan and his wine, Samuel Pepys put them underground in the garden.
  invented: Christopher Wren designed the cathedral that replaced the old St Paul's.
- query: How did the United States acquire Alaska?
  facts:
    - The United States bought Alaska from Russia in 1867. | Russia sold Alaska to the US in 1867.
    - The price was $7.2 million, or roughly two cents for each acre. | At around 2 cents an acre, the total came to 7.2 million dollars.
    - Secretary of State William Seward negotiated the treaty in an all-night session with the Russian envoy Eduard de Stoeckl in Washington. | Talks running through the night in Washington between Russia's envoy, Eduard de Stoeckl, and William Seward, the Secretary of State, produced the treaty.
    - The Senate approved the treaty by 37 votes to 2. | With two against and thirty-seven in favour, senators gave the treaty their consent. | With twelve against and thirty-seven in favour, senators gave the treaty their consent.
  invented: The formal handover ceremony took place at Sitka.
- query: Why is the Rosetta Stone important?
  facts:
    - French soldiers found the stone in 1799. | The slab's discovery, in 1799, was made by troops from France. | The slab's discovery, in 1799, was made by troops from Britain.
    - The stone carries the same decree in three scripts, which are Egyptian hieroglyphs, the everyday Demotic script and ancient Greek. | One decree is written on the slab three ways, in ancient Greek, in the Demotic used for daily life and in Egyptian hieroglyphics.
    - Jean-François Champollion announced his decipherment of hieroglyphs in 1822, partly thanks to the stone. | Helped in part by the slab, Jean-François Champollion made it known in 1822 that he had worked out how to read hieroglyphs.
  invented: The stone is now on display in the British Museum.
- query: Tell me about the Danube.
  facts:
    - The Danube rises in Germany's Black Forest. | The river's source is in the Black Forest, in Germany.
    - At about 2,850 kilometres, the Danube is Europe's second-longest river after the Volga. | In Europe only the Volga is longer than the Danube, which runs for some 2,850 km. | In Europe only the Volga is longer than the Danube, which runs for some 2,850 miles.
    - Four national capitals stand on the river, namely Vienna, Bratislava, Budapest and Belgrade. | Vienna, Bratislava, Budapest and Belgrade are the four capital cities of countries that lie along the Danube.
    - The river reaches the Black Sea through a large delta, shared by Romania and Ukraine, where more than 300 bird species have been recorded. | Over 300 kinds of bird have been logged in the big Romanian and Ukrainian delta by which the Danube empties into the Black Sea.
  invented: A canal links the Danube to the Main and the Rhine.
- query: What is the geography of Chile like?
  facts:
    - Chile stretches about 4,300 kilometres from north to south but averages only around 180 kilometres from east to west. | Although its mean east-west width is just 180 km or so, Chile has a north-south length of roughly 4,300 km.
    - The Andes run along the country's eastern border. | Chile's frontier to the east follows the Andes.
    - The Atacama, in the north, is the driest non-polar desert on Earth. | Outside the polar regions, no desert in the world is as dry as northern Chile's Atacama. | Outside the polar regions, no desert in the world is as dry as southern Chile's Atacama.
    - Earthquakes are common in Chile. | The country is often shaken by quakes.
    - Most of the population lives in the central region, which has a Mediterranean climate with wet winters and dry summers. | The middle of the country, with its Mediterranean pattern of rainy winters and dry summers, is home to the majority of Chile's people.
  invented: Easter Island has belonged to Chile since 1888.
- query: How does a tennis tiebreak work?
  facts:
    - A tiebreak is played when a set reaches six games all. | Once the games in a set stand at 6-6, it goes to a tiebreak. | Once the games in a set stand at 5-5, it goes to a tiebreak.
    - The first player to reach seven points wins the tiebreak, provided that he or she is at least two points ahead. | You take the tiebreak by getting to 7 points before your opponent, as long as your lead is two or more.
    - Players change ends after every six points. | Each time another six points have been played, the opponents swap sides of the net.
    - One player serves the opening point, and after that the players take turns to serve two points each until the tiebreak ends. | After a first point served by one player, service alternates in blocks of two points for the remainder of the tiebreak.
  invented: Grand Slam events use a ten-point tiebreak in the final set.
- query: What happened in Saturday's cup final?
  facts:
    - Eastwick beat Norbury 2-1 after extra time. | The match went to extra time and ended with Norbury losing to Eastwick by two goals to one.
    - Marta Ruiz headed in the winning goal from a corner taken by Leah Brandt with three minutes left to play. | Three minutes from the end, Leah Brandt's corner was met by Marta Ruiz, whose header was the winner. | Three minutes from the end, Marta Ruiz's corner was met by Leah Brandt, whose header was the winner.
    - Norbury's captain was sent off in the second half for a dangerous tackle. | A dangerous challenge earned the Norbury skipper a second-half red card.
    - Heavy rain delayed the kick-off. | The game started late because of a downpour.
  invented: The match drew a record crowd for the competition.
- query: What are the rules for the city marathon?
  facts:
    - Runners must be at least 18 years old on the day of the race. | The minimum age for taking part is eighteen, as of race day.
    - Headphones are banned on the course. | You can't wear headphones along the route.
    - Anyone who has not passed the halfway mark within three hours will be withdrawn and taken to the finish by bus. | Fail to get beyond halfway in 3 hours and you'll be pulled from the race and bussed to the finish.
    - Race numbers must be pinned to the front of your shirt. | Your bib has to go on the front of your top, attached with pins.
    - Entries cannot be transferred to another runner. | You aren't allowed to hand your place to someone else. | You are allowed to hand your place to someone else.
  invented: Water stations are set up every five kilometres.
- query: How do I bleed a radiator?
  facts:
    - Turn the heating off and let the radiator cool before you begin. | Start only once you've shut down the heating and the radiator has cooled.
    - Open the bleed valve a quarter turn anticlockwise. | A 90-degree counterclockwise twist is what you need to open the bleed valve. | A 90-degree clockwise twist is what you need to open the bleed valve.
    - Close the valve as soon as the hissing stops and a steady trickle of water starts to come out of it. | The moment the hiss gives way to an even dribble of water, shut the valve.
    - If the boiler's pressure gauge reads below one bar afterwards, top up the system using the filling loop. | When you're done, a boiler pressure reading under 1 bar means you should add water to the system through the filling loop.
  invented: Start with the radiator that is furthest from the boiler.
- query: How do I replace the sealant around a bath?
  facts:
    - Cut away the old sealant with a utility knife. | Use a utility knife to slice out the existing seal.
    - Fill the bath with water before applying the new silicone, so that the joint is at its widest while the seal sets. | To hold the gap fully open as the seal cures, run the tub full first and put the fresh silicone on afterwards.
    - Keep the new seal dry for 24 hours after you apply it. | Once the fresh seal is on, don't let it get wet until a day has passed. | Once the fresh seal is on, don't let it get wet until a week has passed.
  invented: Masking tape on both sides of the joint gives a neater edge.
- query: How should I look after my car's tyres?
  facts:
    - Check the pressure monthly, when the tyres are cold. | Once a month, take a pressure reading on cold tyres. | Once a month, take a pressure reading on hot tyres.
    - The recommended pressures are printed on a label inside the driver's door frame. | A sticker in the frame of the driver's door lists what pressures you should use.
    - Swap the front and rear tyres every 10,000 kilometres so that all four wear down at about the same rate. | To keep wear roughly even across the four tyres, rotate them between front and back at 10,000 km intervals.
    - Replace any tyre with a bulging sidewall. | If a tyre's side has a bulge in it, get a new one fitted.
  invented: Have the wheel alignment checked after hitting a deep pothole.
- query: What should I know about charging the Veltra E5?
  facts:
    - A full charge on a 7 kW home wallbox takes about nine hours. | Allow roughly 9 hours to fill the battery from a 7-kilowatt wall charger at home.
    - The charging port is behind the left rear wheel. | You plug in just aft of the back wheel on the left.
    - The car warms its battery ahead of a rapid charge only if the charging station is set as the destination in the built-in navigation. | Battery preheating before rapid charging won't happen unless you've entered the charger as your destination in the car's own satnav. | Battery preheating before rapid charging happens whether or not you've entered the charger as your destination in the car's own satnav.
    - For everyday driving, the maker recommends setting the charge limit to 80%. | The manufacturer's advice for daily use is to cap charging at eighty percent.
    - A Type 2 cable comes with the car. | The vehicle is supplied with a Type 2 lead.
  invented: The battery is covered by an eight-year warranty.
- query: How do I grow tomatoes outdoors?
  facts:
    - Choose a spot that gets at least six hours of direct sun a day. | Pick a site where the sun shines directly for a minimum of 6 hours daily.
    - Plant seedlings out after the last frost. | Wait until the frosts are over, then move the young plants outside.
    - Water the plants regularly, because swings between dry and soaked soil can make the fruit split as it ripens. | Ripening tomatoes may crack when the ground goes back and forth from dry to drenched, so keep to a steady watering routine.
    - Once flowers appear, apply a high-potassium feed every week. | From the first blooms onward, give a weekly dose of fertiliser that's rich in potassium. | From the first blooms onward, give a monthly dose of fertiliser that's rich in potassium.
  invented: Pinch out the side shoots on cordon varieties.
- query: How do I make garden compost?
  facts:
    - Keep meat and dairy out of the heap. | Neither dairy products nor meat should go on the pile.
    - Stand the bin on bare soil so that worms can get in. | To give worms a way inside, site the bin directly on uncovered earth.
    - If the heap becomes slimy and starts to smell, mix in dry material such as torn cardboard or dead leaves. | A pile that has gone slimy and begun to stink needs something dry stirred through it, like ripped-up cardboard or dead leaves. | A pile that has gone slimy and begun to stink needs something wet stirred through it, like ripped-up cardboard or dead leaves.
    - Compost is ready to use when it is dark and crumbly. | A dark colour and a texture that crumbles tell you the compost is fit for use.
  invented: Turn the heap with a fork about once a month.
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
- query: I've been summoned for jury service. What should I expect?
  facts:
    - Jury service usually lasts ten working days. | In most cases you'll be a juror for 10 business days. | In most cases you'll be a juror for 20 business days.
    - You may postpone your service once, provided that you offer three alternative dates within the next twelve months. | A single deferral is allowed if you suggest three other dates that fall in the coming year.
    - The court reimburses bus fares. | What you spend on bus tickets is paid back by the court.
    - Jurors must not research the case online. | Looking the case up on the internet is forbidden for anyone on the jury.
  invented: Anyone over 75 can ask to be permanently excused.
- query: What happens during an MRI scan?
  facts:
    - Remove all jewellery beforehand. | Take off every piece of jewellery before it starts.
    - The scanner makes loud knocking sounds, so the radiographer will give you ear defenders. | Because the machine bangs noisily, you'll be handed hearing protectors by the radiographer.
    - MRI does not use ionising radiation. | No ionising radiation is involved in this kind of scan. | A little ionising radiation is involved in this kind of scan.
  invented: Your doctor will receive the images within a fortnight.
- query: How does a certificate of deposit work at your credit union?
  facts:
    - The minimum opening deposit is $500. | You need at least five hundred dollars to get started.
    - If you withdraw money before the certificate matures, you forfeit 90 days of interest. | Taking funds out ahead of maturity costs you ninety days' worth of interest. | Taking funds out ahead of maturity costs you ninety weeks' worth of interest.
    - Your rate is fixed for the whole term. | From the first day of the term to the last, what you earn in percentage terms never changes.
    - Unless you instruct us otherwise within ten days of maturity, the balance rolls into a new certificate of the same length. | Once it matures you have 10 days to tell us you want something else, or the money is reinvested in another certificate with an identical term.
  invented: Members can borrow against a certificate at a reduced rate.
- query: How are feature flags evaluated in the SDK?
  facts:
    - Flags are evaluated locally, without a network call. | Working out a flag's value happens in-process and needs no request over the network.
    - Targeting rules are checked from top to bottom, and the first match wins. | The SDK goes down the list of targeting rules and applies the earliest one that fits.
    - Percentage rollouts hash the user ID, so a given user always lands in the same group. | Since percentage-based releases rely on a hash of the user ID, nobody's bucket ever changes.
    - An unknown flag returns the default value that the caller supplied. | Ask for a flag that isn't recognised and you get back the fallback you passed in. | Ask for a flag that isn't recognised and you get back the fallback set by the server administrator.
    - Rules refresh every 30 seconds. | Twice a minute, the rule set is updated.
  invented: Flags that go unused for six months are archived automatically.
- query: Tell me about the building of the Panama Canal.
  facts:
    - France began digging the canal in 1881. | Excavation was started by the French in 1881. | Excavation was started by the Spanish in 1881.
    - Yellow fever and malaria killed thousands of workers during the first attempt to build the canal. | The initial construction effort lost thousands of labourers to malaria and yellow fever.
    - The canal opened in August 1914. | August 1914 saw the waterway enter service.
    - Locks raise ships about 26 metres to Gatun Lake. | Vessels reach Gatun Lake by being lifted roughly 26 m in locks.
  invented: Most of the labourers were recruited from Barbados.
- query: What is the night train to Vienna like?
  facts:
    - Each couchette compartment sleeps six. | There are beds for half a dozen people per couchette cabin.
    - Breakfast is included for sleeper passengers only. | Nobody but those travelling in a sleeper gets the morning meal as part of the fare. | Everybody on board, sleeper or not, gets the morning meal as part of the fare.
    - The attendant collects your ticket in the evening and wakes you half an hour before your stop. | You hand your ticket to the steward in the evening, and the steward rouses you 30 minutes ahead of your station.
  invented: Bicycles can be carried if you reserve a space.
- query: How does the probation period work for new hires?
  facts:
    - Probation lasts six months. | New starters are on trial for half a year.
    - During probation, either side can end the employment with one week's notice. | While you're in the trial period, seven days' warning is enough for you or the employer to terminate the job.
    - Your line manager holds a formal review at the halfway point. | Midway through, there's an official appraisal run by the person you report to.
    - Private medical cover starts after you pass probation. | Your private health insurance kicks in once the trial period has been successfully completed. | Your private health insurance kicks in as soon as the trial period begins.
  invented: Every new hire is paired with a buddy from another team.
- query: How do I make hollandaise?
  facts:
    - Whisk three egg yolks over barely simmering water until they thicken. | With the water underneath only just bubbling, beat 3 yolks till thick.
    - Add the melted butter slowly. | Take your time pouring in the liquefied butter.
    - If the sauce splits, beat in a teaspoon of cold water to bring it back together. | A hollandaise that has separated can be rescued by whisking in one teaspoonful of cold water. | A hollandaise that has separated can be rescued by whisking in one cupful of cold water.
    - Finish with lemon juice. | The juice of lemon goes in last.
    - Serve the sauce within an hour. | Get it to the table before 60 minutes are up.
  invented: A pinch of cayenne gives the sauce a gentle heat.
- query: Why do earthquakes happen?
  facts:
    - Most earthquakes occur at the boundaries of tectonic plates. | The majority of quakes strike where one tectonic plate meets another.
    - Friction locks a fault while stress builds up, until the rock suddenly slips and releases the stored energy. | Stress accumulates on a fault held still by friction, and eventually the rock gives way abruptly, letting the pent-up energy out.
    - P waves travel faster than S waves. | S waves are slower-moving than P waves. | P waves are slower-moving than S waves.
  invented: Aftershocks can continue for years after a large quake.
- query: How do I get a resident's parking permit?
  facts:
    - Each household may hold up to two permits. | The limit is a pair of permits per home. | The limit is a pair of permits per adult.
    - Applicants must upload a recent utility bill and the vehicle's registration document. | To apply, you have to submit online the car's registration papers along with a utility bill of recent date.
    - Electric cars get permits free. | There's no permit charge for an EV.
    - A permit does not guarantee a space. | Holding one is no promise that you'll find somewhere to park.
  invented: Visitor vouchers are sold in books of ten.
- query: How do I register a trademark?
  facts:
    - Purely descriptive names cannot be registered. | A name that does nothing but describe is ineligible for registration.
    - After your application is published, other parties have two months to oppose it. | Publication of your filing opens a two-month window in which third parties can object. | Publication of your filing opens a five-month window in which third parties can object.
    - Registration lasts ten years. | A registered mark is good for a decade.
    - A mark that goes unused for five consecutive years can be revoked. | Fail to use it for 5 years running and it may be cancelled.
    - The fee depends on how many classes of goods you choose. | What you pay varies with the number of product classes selected.
  invented: Logos must be submitted as black-and-white images.
- query: How do your gift cards work?
  facts:
    - Our gift cards never expire. | There's no use-by date on the gift cards we sell.
    - You can combine up to four cards in a single purchase. | One transaction can be paid for with as many as 4 cards.
    - We'll replace a lost card only if you can show the original receipt. | Without the receipt it was bought with, we won't reissue a card that's gone missing. | Even without the receipt it was bought with, we will reissue a card that's gone missing.
  invented: You can check your remaining balance in our app.
- query: What is recovery from cataract surgery like?
  facts:
    - Patients go home the same day. | You're discharged on the day of the operation.
    - Wear the plastic eye shield at night for one week. | For seven days, keep the plastic guard over your eye overnight.
    - Avoid swimming for a month. | Don't go for a swim until a month has passed.
    - Call the clinic immediately if your pain increases or your vision gets worse. | Should it hurt more or your sight deteriorate, phone the clinic straight away. | Should it hurt more or your sight deteriorate, phone the clinic after a few days.
  invented: Colours often look brighter through the new lens.
- query: How do my stock options vest?
  facts:
    - Your options vest over four years. | It takes 48 months to earn the full option grant.
    - Nothing vests until your first anniversary, when a quarter of the grant vests at once. | You earn none of the options before the one-year mark, at which point 25% arrive in one go.
    - Leavers have 90 days to exercise their vested options. | If you depart, the options you've earned can be exercised for ninety days. | If you depart, the options you've earned can be exercised for ninety months.
    - The board sets the strike price. | What you pay per share on exercise is decided by the directors.
  invented: All unvested options accelerate if the company is acquired.
- query: How do I renew the TLS certificate on our load balancer?
  facts:
    - Certificates are issued by Let's Encrypt. | Let's Encrypt is the authority the certs come from. | DigiCert is the authority the certs come from.
    - A scheduled job attempts renewal once a certificate has fewer than 30 days left. | When under thirty days of validity remain, a timed task tries to renew the cert.
    - Wildcard certificates require a DNS challenge. | You can't get a wildcard cert without validating through DNS.
    - Reloading the load balancer picks up the new certificate without dropping open connections. | Existing connections survive the reload that makes the balancer start using the fresh cert.
  invented: Private keys are stored in a hardware security module.
- query: What was the Black Death?
  facts:
    - The Black Death reached Sicily in 1347. | Sicily was hit by the pandemic in 1347.
    - The disease was caused by the bacterium Yersinia pestis. | Yersinia pestis, a species of bacteria, was responsible for the illness.
    - At least a third of Europe's population died. | One European in three, or more, perished.
    - Because so few labourers survived, wages rose in England in the decades that followed. | A shortage of surviving workers pushed English pay up over the next decades. | A shortage of surviving workers pushed English pay down over the next decades.
    - Ragusa later made arriving travellers isolate for thirty days. | Subsequently, people coming into Ragusa had to spend 30 days in isolation.
  invented: Bands of flagellants marched between German towns seeking forgiveness.
- query: How can I avoid altitude sickness on the trek?
  facts:
    - Above 3,000 metres, raise your sleeping altitude by no more than 500 metres a day. | Once you're higher than 3,000 m, each night should be spent at most 500 m above the last.
    - Don't drink alcohol while acclimatising. | Stay off the booze as your body adjusts to the height.
    - Anyone who becomes confused or cannot walk in a straight line must descend at once. | Confusion, or being unable to walk straight, means heading down immediately. | Confusion, or being unable to walk straight, means heading up immediately.
  invented: Our guides carry bottled oxygen on every departure.
- query: How does the employee referral bonus work?
  facts:
    - A successful referral earns you £1,500. | Recommend someone who gets hired and fifteen hundred pounds is yours.
    - Recruiters are not eligible for the bonus. | People who work in recruitment can't receive the reward. | People who work in recruitment can also receive the reward.
    - The bonus is paid through payroll after the new colleague has completed three months. | Once the person hired has been here a quarter of a year, the money comes with your salary.
    - When two employees refer the same candidate, the earlier submission counts. | If a pair of staff put forward one and the same person, credit goes to whoever did it first.
  invented: Referrals for engineering roles earn a double payment.
- query: How do I make strawberry jam?
  facts:
    - Use equal weights of fruit and sugar. | The sugar should weigh the same as the berries. | The sugar should weigh half as much as the berries.
    - Strawberries are low in pectin. | There isn't much pectin in a strawberry.
    - The jam is ready when a spoonful on a chilled saucer wrinkles as you push it with a finger. | Put a spoon's worth on a cold little plate and nudge it with your finger; if it crinkles, it's done.
    - Pour the jam into sterilised jars while it is still hot. | Fill jars that have been made sterile before the preserve cools.
    - Unopened jars keep for a year. | Left sealed, it lasts twelve months.
  invented: A knob of butter will disperse any foam on the surface.
- query: What causes the northern lights?
  facts:
    - Auroras appear when charged particles collide with gases in the upper atmosphere. | The lights are the result of electrically charged particles striking gas high up in the air.
    - Oxygen produces the green glow. | The green light comes from oxygen. | The green light comes from helium.
    - Earth's magnetic field steers charged particles towards the poles, which is why displays are most common at high latitudes. | You see auroras most often far from the equator because the planet's magnetism funnels charged particles poleward.
  invented: Jupiter has auroras far more powerful than ours.
- query: How do I register my baby's birth?
  facts:
    - Births must be registered within 42 days. | You have six weeks to get a birth officially recorded.
    - Registering a birth is free. | It costs nothing to have the birth recorded.
    - If the parents are married to each other, either one can register the birth alone. | Where the two parents are spouses, one of them can do it without the other, and it doesn't matter which. | Where the two parents are spouses, only the mother can do it without the other.
    - The appointment takes about half an hour. | Expect the visit to last roughly 30 minutes.
  invented: Bring the discharge letter that the hospital gave you.
- query: What does this non-disclosure agreement require?
  facts:
    - The Recipient shall use Confidential Information solely to evaluate the proposed transaction. | Assessing the contemplated deal is the only purpose to which the receiving party may put the confidential material.
    - Information that is already public is excluded. | Anything that's out in the open already isn't covered.
    - Upon written request, the Recipient shall destroy all copies within fourteen days. | If asked in writing, the receiving party has two weeks to get rid of every copy for good.
    - The obligations survive for three years after termination. | The duties stay binding until 36 months after the contract ends.
    - Delaware law governs the agreement. | The contract is subject to the laws of Delaware. | The contract is subject to the laws of Nevada.
  invented: Neither party may solicit the other's employees.
- query: How do I earn and spend loyalty points?
  facts:
    - You earn two points for every euro you spend. | Each €1 of shopping adds 2 points to your account. | Each €1 of shopping adds 5 points to your account.
    - Tobacco purchases earn no points. | You collect nothing when buying tobacco.
    - Your points expire if you make no purchase for eighteen months in a row. | Go a year and a half straight without buying anything and your balance is wiped.
  invented: Members receive a free coffee on their birthday.
- query: How do I use my asthma inhaler?
  facts:
    - Shake the inhaler first. | Begin by giving the device a shake.
    - Press the canister once as you start to breathe in slowly. | Just as you begin a slow inhalation, push down on the canister a single time.
    - Hold your breath for ten seconds. | Keep the air in your lungs for 10 seconds. | Keep the air in your lungs for 10 minutes.
    - Rinsing your mouth after using a steroid inhaler lowers the risk of oral thrush. | You're less likely to get thrush in the mouth if you swill it out following a steroid puffer.
  invented: The counter on the back shows how many doses remain.
- query: What does this index fund invest in?
  facts:
    - The fund tracks 500 large American companies. | It follows five hundred big US firms.
    - The annual charge is 0.07%. | Fees come to seven basis points a year.
    - Dividends are reinvested automatically rather than paid out to investors. | Holders don't receive the dividends; they're ploughed back in without anyone having to ask.
    - Because the fund does not hedge currency, a weaker dollar reduces returns for investors in Britain. | With no currency hedging in place, UK holders earn less when the dollar falls. | With no currency hedging in place, UK holders earn more when the dollar falls.
  invented: The portfolio is rebalanced at the end of each quarter.
- query: How does our CI pipeline deploy to production?
  facts:
    - Every merge to main deploys to staging. | Staging gets a new release each time something lands on the main branch.
    - A production release needs approval from someone other than the author of the change. | Before it goes to production, a person who didn't write the change has to sign it off. | Before it goes to production, the person who wrote the change has to sign it off.
    - New builds first receive 5% of traffic. | To begin with, one request in twenty goes to the fresh build.
    - The pipeline rolls back automatically if the error rate doubles during the first fifteen minutes. | Should errors become twice as frequent in the opening quarter of an hour, the release is reverted with no human action.
    - Deploys are blocked on Fridays. | You can't ship on a Friday.
  invented: Release notes are generated from pull request titles.
- query: Why did the Berlin Wall fall?
  facts:
    - Hungary opened its border with Austria in 1989, giving East Germans a route to the West. | In 1989 citizens of East Germany gained a way westward when the Hungarians unsealed their Austrian frontier.
    - Leipzig saw mass protests every Monday. | Huge crowds demonstrated in Leipzig weekly, on Mondays. | Huge crowds demonstrated in Leipzig weekly, on Saturdays.
    - On 9 November an official mistakenly announced that new travel rules took effect immediately. | A functionary said in error on November 9th that the revised travel regulations applied right away.
  invented: Pieces of the wall were later sold as souvenirs around the world.
- query: What should I know before boarding the cruise?
  facts:
    - Boarding closes 90 minutes before departure. | You can't get on any later than an hour and a half ahead of sailing.
    - All guests must attend the safety drill. | The emergency exercise is compulsory for every passenger.
    - Each adult may bring one bottle of wine aboard, but spirits are confiscated. | Hard liquor gets taken away, though a single bottle of wine per grown-up is allowed on the ship. | Wine gets taken away, though a single bottle of hard liquor per grown-up is allowed on the ship.
    - The ship is cashless. | Notes and coins aren't used on board.
  invented: Formal dress is expected at dinner on two evenings.
- query: Can I take a sabbatical?
  facts:
    - Staff qualify for a sabbatical after five years of continuous service. | Once you've worked here for 5 unbroken years, you're eligible for a career break.
    - Sabbatical leave is unpaid. | You draw no salary during the break.
    - You may not work for a competitor while you are away. | Taking a job with a rival firm during your time off is prohibited.
    - We guarantee you a role at the same grade on your return, though it may be in a different team. | You're assured of a job at your existing level when you come back, but possibly not with the same team.
    - Apply at least four months ahead. | Put in your request no less than 4 months in advance. | Put in your request no more than 4 months in advance.
  invented: You can keep your company laptop throughout the break.
- query: How do I season a cast-iron pan?
  facts:
    - Rub a very thin layer of oil over the whole pan, including the handle. | Coat every part of the skillet, handle and all, with the barest film of oil. | Coat every part of the skillet, apart from the handle, with the barest film of oil.
    - Bake the pan upside down at 230°C for an hour. | Invert the skillet and give it 60 minutes in a 230°C oven.
    - A sticky surface means you used too much oil. | If it feels tacky, you overdid the oil.
  invented: Simmering tomatoes can strip away a new coating.
- query: How does photosynthesis work?
  facts:
    - Chlorophyll absorbs mainly red and blue light. | Blue and red are the wavelengths chlorophyll chiefly takes in.
    - The oxygen that plants release comes from splitting water. | Breaking apart water molecules is the source of the oxygen given off by plants. | Breaking apart carbon dioxide molecules is the source of the oxygen given off by plants.
    - Carbon dioxide enters the leaf through tiny pores called stomata. | Minute openings known as stomata let CO2 into a leaf.
    - The Calvin cycle uses energy from ATP to turn carbon dioxide into sugar. | Powered by ATP, CO2 is converted to sugar in the Calvin cycle.
  invented: Most crops capture only about one percent of the sunlight that reaches them.
- query: How do I vote by post?
  facts:
    - Any registered voter can request a postal ballot without giving a reason. | If you're on the electoral roll, you may ask to vote by mail, no explanation needed.
    - Mark your ballot in private. | Fill in the voting paper where nobody else can see.
    - Your vote will be rejected if the signature does not match the one on your application. | A ballot signed differently from the form you applied with gets thrown out.
    - Ballots must arrive by 10 pm on polling day. | Ten at night on election day is the deadline for votes to be received. | Ten at night on election day is the deadline for votes to be posted, whenever they are received.
    - Return postage is prepaid. | The cost of mailing it back is already covered.
  invented: A spoiled ballot can be exchanged at the town hall.
- query: What is a lasting power of attorney?
  facts:
    - A lasting power of attorney lets someone you choose make decisions on your behalf. | With this document, a person you've picked can decide things for you.
    - You must have mental capacity when you sign the document. | At the moment of signing, you need to be mentally capable.
    - The power ends when you die. | Your death brings the authority to a close. | Your death leaves the authority in force.
  invented: You can name a replacement in case your first choice steps down.
- query: Do you match competitors' prices?
  facts:
    - We match prices on identical items that a competitor has in stock. | If a rival has exactly the same product available, we'll charge what they do.
    - Auction sites are excluded. | Online auctions don't count.
    - If you spot a lower price within 14 days of buying, we refund the difference to your original payment method. | Find it cheaper in the fortnight after purchase and we'll return the gap the same way you paid. | Find it cheaper in the fortnight after purchase and we'll return the gap as store credit instead.
    - Matches above $200 need a store manager's approval. | The person running the shop has to authorise any match of more than two hundred dollars.
  invented: Price matching is suspended during Black Friday week.
- query: What should I know about taking warfarin?
  facts:
    - Take warfarin at the same time each day. | Stick to one fixed hour for your daily dose.
    - Regular blood tests measure how long your blood takes to clot. | Your clotting time is checked through routine blood work.
    - Suddenly eating much more vitamin K, which is found in leafy greens, weakens the drug's effect. | Green leafy vegetables contain vitamin K, and a sharp, abrupt rise in your intake of that vitamin makes the medicine less effective. | Green leafy vegetables contain vitamin K, and a sharp, abrupt rise in your intake of that vitamin makes the medicine more effective.
    - Never double a dose. | On no account take twice the amount at once.
    - Tell your dentist that you take warfarin before any treatment. | Ahead of dental work of any kind, let the dentist know you're on this medicine.
  invented: The tablets are colour-coded according to their strength.
- query: What affects my credit score?
  facts:
    - Payment history is the biggest factor. | Nothing weighs as heavily as your record of paying. | Nothing weighs as heavily as the age of your accounts.
    - Checking your own score does not lower it. | Looking up your rating yourself won't bring it down.
    - Using less than 30% of your available credit generally helps your score. | As a rule, your rating benefits when you borrow under three tenths of your limit.
    - A missed payment stays on your report for seven years. | It takes 7 years for a skipped payment to drop off your file.
  invented: Each bureau must give you one free report every year.
- query: How do DNS changes propagate?
  facts:
    - Resolvers cache each record for as long as its TTL allows. | A record's time-to-live sets how long a resolver holds on to its copy.
    - Our default TTL is one hour. | Unless it's changed, we use a time-to-live of 3,600 seconds.
    - Lower the TTL a day before a migration so that the switch takes effect quickly. | For a fast cutover, shorten the time-to-live 24 hours ahead of the move. | For a fast cutover, shorten the time-to-live 24 hours after the move.
  invented: You can export the whole zone as a text file.
- query: What happened on Apollo 13?
  facts:
    - Apollo 13 launched in April 1970. | The mission lifted off in April of 1970.
    - An oxygen tank exploded about 56 hours into the flight. | Some 56 hours after lift-off, a tank holding oxygen blew up. | Some 56 hours after lift-off, a tank holding hydrogen blew up.
    - The crew used the lunar module as a lifeboat. | The Moon lander served as the astronauts' emergency refuge.
    - Engineers on the ground improvised a carbon dioxide filter adapter from plastic bags, cardboard and tape. | Using tape, card and plastic bags, engineers back on Earth rigged up an adapter for the CO2 scrubber.
    - All three astronauts survived. | None of the three crew members died.
  invented: The capsule is now displayed at a museum in Kansas.
- query: How do I get a tax refund on my holiday shopping?
  facts:
    - Only visitors who live outside the EU can claim. | The refund is limited to travellers whose home is not in the European Union.
    - Ask the shop for a tax-free form when you pay. | At the till, request the store's tax-free paperwork.
    - Customs must stamp the form before you check in the bag containing the goods. | Get the paperwork stamped by customs first, and only then hand over the luggage holding your purchases. | Get the paperwork stamped by the airline first, and only then hand over the luggage holding your purchases.
    - The goods must be unused. | You can't have used what you bought.
  invented: Refunds taken in cash carry a higher commission.
- query: How is overtime paid at the depot?
  facts:
    - Hours beyond 40 in a week are paid at time and a half. | Once you pass forty hours in one week, the extra earns 1.5 times your normal rate.
    - Public holidays pay double. | Work a bank holiday and you get twice the usual wage.
    - Overtime must be approved in advance by a shift supervisor. | Extra hours need the go-ahead from whoever supervises the shift before they're worked.
    - Instead of extra pay, you can take time off within the following eight weeks. | You may swap the additional money for leave, to be used in the next 8 weeks. | You may swap the additional money for leave, to be used in the next 8 months.
  invented: A free meal is provided on shifts longer than ten hours.
- query: How do I brew pour-over coffee?
  facts:
    - Use 15 grams of coffee for 250 millilitres of water. | For a quarter of a litre of water, you want 15 g of coffee. | For a quarter of a litre of water, you want 35 g of coffee.
    - Rinse the paper filter. | Run some water through the filter paper.
    - Wet the grounds and wait thirty seconds so that trapped gas can escape. | Dampen the coffee, then give it half a minute to let out the gas held inside.
    - If the cup tastes sour, grind finer next time. | A sour brew calls for a smaller grind on your next attempt.
    - Brewing should take about three minutes. | Aim for a brew time of roughly 180 seconds.
  invented: Beans taste best within a month of roasting.
- query: How does radiocarbon dating work?
  facts:
    - Living things stop taking in carbon-14 when they die. | At death, an organism's uptake of carbon-14 ceases.
    - Carbon-14 has a half-life of about 5,730 years. | It takes roughly 5,730 years for half of any carbon-14 to decay.
    - The method is unreliable for samples older than about 50,000 years because too little of the isotope remains. | Past an age of around fifty millennia, so little carbon-14 is left that the technique can't be trusted. | Past an age of around fifty million years, so little carbon-14 is left that the technique can't be trusted.
  invented: Tree rings are used to calibrate the results.
- query: How do I report a pothole?
  facts:
    - Report potholes using the council's online map. | The local authority's web map is the place to flag a hole in the road.
    - An inspector visits within five working days. | Someone comes out to inspect it in no more than 5 business days.
    - Holes deeper than 40 millimetres on main roads are repaired first. | On major routes, anything over 4 cm deep goes to the front of the repair queue.
    - The council does not maintain private roads. | Upkeep of privately owned streets isn't done by the local authority. | Upkeep of privately owned streets is done by the local authority.
  invented: Drivers can claim compensation for damaged wheels.
- query: How long does copyright last, and what does it cover?
  facts:
    - Copyright arises automatically, without registration. | You don't have to register; the protection exists by itself.
    - Protection for a book lasts until 70 years after the author's death. | A book stays in copyright for seven decades once its writer has died. | A book stays in copyright for seven decades once it has been published.
    - Ideas themselves are not protected. | A bare idea gets no copyright.
    - Work created by an employee in the course of their job normally belongs to the employer. | When staff make something as part of their duties, the company they work for usually owns it.
  invented: Short quotations for the purpose of review are permitted.
- query: How will my new sofa be delivered?
  facts:
    - We text you a two-hour delivery window the evening before. | On the eve of delivery, you'll get an SMS from us with a 120-minute slot.
    - Our crew carries the sofa to any room you choose. | Pick whichever room you like and our team will bring the couch into it.
    - Taking away your old sofa costs £45. | For forty-five pounds, we'll remove the couch you're replacing.
    - If nobody is home, you will be charged for a second delivery attempt. | Should we find no one in, the repeat trip is at your expense. | Should we find no one in, the repeat trip is at our expense.
    - We recycle all the packaging. | Every bit of the wrapping is sent for recycling by us.
  invented: The legs are supplied separately and screw on by hand.
- query: What should I do after a concussion?
  facts:
    - An adult should stay with you for the first 24 hours. | Have a grown-up keep you company throughout the first day and night. | Have a grown-up keep you company throughout the first three days and nights.
    - Go to the emergency department if you vomit repeatedly or become hard to wake. | Being sick again and again, or being difficult to rouse, means a trip to A&E.
    - Do not return to contact sport until a doctor has cleared you. | Wait for a physician's all-clear before playing contact sports again.
  invented: Paracetamol is a safe choice for the headache.
- query: How does leasing a car work?
  facts:
    - The leasing company owns the car throughout. | From start to finish, the vehicle is the property of the lessor.
    - A larger initial payment lowers the monthly cost. | Put more down up front and you'll pay less each month.
    - Each mile over the agreed annual limit costs 12 pence. | Exceed the yearly mileage you signed up for and it's 12p per extra mile. | Exceed the yearly mileage you signed up for and it's £12 per extra mile.
    - To end the lease early, you must pay half of the remaining instalments. | Getting out ahead of time requires settling 50% of the payments still to come.
  invented: Road tax is included for the length of the contract.
- query: How does garbage collection work in this runtime?
  facts:
    - New objects are allocated in the young generation. | Freshly created objects start life in the young-generation space.
    - Objects that survive three collections move to the old generation. | After living through 3 GC cycles, an object is promoted to the old-generation space.
    - Marking runs concurrently with the application, but compaction pauses all threads. | Every thread is halted for compaction, whereas the program keeps running during the mark phase. | Every thread is halted for the mark phase, whereas the program keeps running during compaction.
    - Finalizers are not guaranteed to run. | There's no promise that a finalizer will ever execute.
    - A bigger heap makes collections less frequent. | GC happens more rarely when you enlarge the heap.
  invented: The collector writes its pause times to a log by default.
- query: What was the Inca Empire like?
  facts:
    - Cusco was the Inca capital. | The Incas' seat of government was Cusco. | The Incas' seat of government was Lima.
    - Officials kept records on knotted cords called quipus. | Administrators logged information using quipus, which were strings tied in knots.
    - Households paid their taxes in labour rather than money. | Families settled what they owed the state by working, not with currency.
    - Relay runners carried messages along a road network of roughly 40,000 kilometres. | News travelled over some forty thousand km of roads, passed from one runner to the next.
  invented: Potatoes were freeze-dried and stored against famine.
- query: What are the rules on the safari drives?
  facts:
    - Morning drives leave at sunrise. | The first light of sun-up is when the morning outings set off.
    - Guests must stay in the vehicle unless the ranger says it is safe to get out. | You may only step out of the truck once the ranger tells you there's no danger.
    - Drones are banned throughout the reserve. | Nowhere in the park may you fly a drone. | Only near the park's waterholes are you forbidden to fly a drone.
  invented: Children under six cannot join the drives.
- query: Will the company pay for my part-time degree?
  facts:
    - The company reimburses tuition up to $5,000 per calendar year. | Between January and December each year, your employer pays back at most five thousand dollars of course fees.
    - The course must relate to your job. | What you study has to be relevant to your role.
    - You need a grade of B or better. | Anything below a B won't qualify. | Anything below an A won't qualify.
    - Employees who resign within a year of being reimbursed must repay the full amount. | Quit in the twelve months after getting the money and you owe all of it back.
    - Textbooks are not covered. | The scheme doesn't pay for course books.
  invented: You get two paid study days before each exam.
- query: How do I temper chocolate?
  facts:
    - Melt two thirds of the dark chocolate to 45°C. | Heat two parts in three of the dark chocolate until it's liquid and at 45 degrees Celsius. | Heat two parts in three of the dark chocolate until it's liquid and at 45 degrees Fahrenheit.
    - Stir in the unmelted chocolate a little at a time to cool the mixture. | Bring the temperature down by gradually mixing in the pieces that are still solid.
    - Even a drop of water can make chocolate seize. | It may take only a single droplet of water for chocolate to clump and stiffen.
    - Properly tempered chocolate sets glossy and snaps cleanly. | Get the tempering right and it hardens with a shine and breaks with a crisp snap.
  invented: Leftover chocolate can be tempered again another day.
- query: How do monarch butterflies migrate?
  facts:
    - Eastern monarchs spend the winter in fir forests in central Mexico. | Central Mexican fir woods are where the eastern population overwinters.
    - The journey north takes several generations, whereas a single generation makes the whole trip south. | One generation flies the entire southbound route, but it takes a number of them to get back north. | One generation flies the entire northbound route, but it takes a number of them to get back south.
    - Monarchs navigate by the sun. | These butterflies use the sun to find their way.
    - The caterpillars eat only milkweed. | Milkweed is the sole food of the larvae.
  invented: Volunteers track the butterflies by sticking small tags on their wings.
- query: Do I need a permit to build a deck?
  facts:
    - Decks more than 30 inches above the ground require a permit. | If the deck is over two and a half feet off the ground, you have to get a permit.
    - Submit a site plan showing the distance to each property line. | Hand in a drawing of the lot that marks how far away every boundary is.
    - The city must inspect the footing holes before you pour concrete. | No concrete can go in until the holes for the footings have had a municipal inspection.
    - Permits lapse if work has not started within 180 days. | Leave it 180 days without beginning construction and the approval expires.
    - Building without a permit doubles the fee. | You pay twice as much if you put it up unpermitted. | You pay four times as much if you put it up unpermitted.
  invented: Your neighbours are notified by letter when you apply.
- query: What did the appeal court rule in the delivery riders' case?
  facts:
    - The court held that the riders are employees rather than independent contractors. | According to the judges, the couriers count as staff and not as self-employed.
    - The ruling was unanimous. | Every judge agreed with the decision. | All but one judge agreed with the decision.
    - The question of back pay was sent to the lower tribunal, which will hear it in the spring. | Wages owed for the past were referred to the tribunal below, for a springtime hearing.
  invented: The platform's share price fell sharply after the judgment.
- query: I'm locked out of two-factor authentication. How do I get back in?
  facts:
    - Each backup code works only once. | A recovery code can't be used a second time. | A recovery code can be used a second time.
    - If you have no backup codes, send us a photo of your government ID through the recovery form. | Without any backup codes, use the recovery form to give us a picture of your official identity document.
    - Manual review takes up to three days. | Checking by a person can need as long as 72 hours.
    - Our agents will never ask for your password. | At no point does anyone on our support team request your password.
  invented: We recommend registering a second device once you are back in.
- query: How is iron-deficiency anaemia treated?
  facts:
    - Iron tablets are the usual treatment. | Most often, it's treated with iron pills.
    - Vitamin C improves iron absorption, while tea reduces it. | Your body takes up less iron with tea and more with vitamin C.
    - The tablets can turn your stools black. | Your poo may go black on these pills.
    - Keep taking iron for three months after your blood count returns to normal, in order to rebuild your stores. | To replenish your reserves, carry on with the iron for 3 months beyond the point when your blood results are normal again. | To replenish your reserves, carry on with the iron for 3 days beyond the point when your blood results are normal again.
    - People who cannot tolerate tablets may be offered an infusion. | If the pills don't agree with you, a drip is a possible alternative.
  invented: Heavy periods are a common cause of the condition.
- query: What did the central bank decide this month?
  facts:
    - The bank cut its policy rate by a quarter of a percentage point. | Policymakers lowered the benchmark rate by 25 basis points. | Policymakers raised the benchmark rate by 25 basis points.
    - Two of the nine committee members voted for no change. | On the nine-person panel, a pair wanted to leave things as they were.
    - The bank now expects inflation to return to target by the middle of next year. | Its latest forecast has price growth back at the goal no later than midway through the coming year.
  invented: The governor warned that house prices look overvalued.
- query: How do I run schema migrations with this tool?
  facts:
    - Migrations run in filename order. | The names of the files determine the sequence in which they're applied.
    - Each migration is wrapped in its own transaction, so a failure leaves no partial changes. | Nothing is left half-applied when one fails, since every migration gets a separate transaction.
    - The --dry-run flag prints the SQL without executing it. | Pass --dry-run to see the statements while running none of them. | Pass --verbose to see the statements while running none of them.
    - Editing a migration that has already been applied causes a checksum error. | You'll hit a checksum failure if you modify one that has previously run.
  invented: Old migrations can be squashed into a single baseline file.
- query: How did the printing press change Europe?
  facts:
    - Movable metal type was introduced to Europe in Mainz around 1450. | Europe first got movable type made of metal in about 1450, at Mainz.
    - Books became much cheaper. | The price of a book dropped a great deal.
    - By 1500, presses were operating in more than 200 European towns. | Over two hundred towns across the continent had working print shops by the year 1500. | Fewer than two hundred towns across the continent had working print shops by the year 1500.
    - Printed pamphlets helped the Reformation spread. | The Reformation's expansion was aided by tracts from the press.
    - Printing gradually standardised spelling. | Bit by bit, print made the way words were spelled uniform.
  invented: Many early printers went bankrupt because paper was so costly.
- query: How does the ski pass work?
  facts:
    - One pass covers the lifts in all three valleys. | A single ticket lets you ride the lifts across each of the 3 valleys.
    - Children under five ski free. | There's no charge for skiers who haven't yet turned 5. | There's no charge for skiers who haven't yet turned 12.
    - You get a credit for the day only if bad weather closes every lift for more than four hours. | The day is credited solely when poor conditions shut the entire lift system for over 4 hours.
  invented: Mountain rescue insurance can be added at the ticket office.
- query: What happens in a redundancy consultation?
  facts:
    - Consultation lasts at least 30 days. | The process runs for a minimum of thirty days.
    - You may bring a union representative to every meeting. | A trade union rep is allowed to accompany you to all the sessions.
    - Selection is based on skills and performance, not on length of service. | Who goes depends on ability and results; time with the company plays no part.
    - If you accept an alternative role, you can try it for four weeks without losing your right to redundancy pay. | Take a different job and you get a 28-day trial in which your entitlement to a redundancy payout is kept. | Take a different job and you get a 28-day trial in which your entitlement to a redundancy payout is forfeited.
  invented: The company will pay for professional help with your CV.
- query: How do I make kimchi?
  facts:
    - Salt the cabbage for two hours, then rinse it well. | Leave the cabbage in salt for 120 minutes and wash it thoroughly afterwards.
    - The paste combines chilli flakes, garlic, ginger and fish sauce. | Fish sauce, ginger, garlic and flaked chilli are mixed to form the paste. | Soy sauce, ginger, garlic and flaked chilli are mixed to form the paste, with no fish sauce.
    - Press the vegetables down until the brine covers them. | Push on the veg so that it ends up submerged in the salty liquid.
    - Open the jar daily to release gas. | Let the gas out by lifting the lid once a day.
    - Refrigeration slows the fermentation. | It ferments less quickly in the fridge.
  invented: Older kimchi is especially good in stews.
- query: How do glaciers shape the land?
  facts:
    - Glaciers carve U-shaped valleys. | Moving ice gouges out valleys with a profile like the letter U. | Moving ice gouges out valleys with a profile like the letter V.
    - Rocks frozen into the base of the ice scratch grooves that show which way the glacier moved. | You can tell a glacier's direction of travel from the scores left by stones embedded in its underside.
    - A terminal moraine marks a glacier's farthest advance. | The most distant point the ice reached is shown by its end moraine.
  invented: Scandinavia is still rising now that its ice sheet has gone.
- query: Can my child get the school bus for free?
  facts:
    - Pupils under eight ride free if they live more than two miles from their nearest school. | For children not yet 8, there's no fare when the closest school is over 2 miles from home.
    - Applications close on 30 June. | The last day of June is the deadline to apply.
    - Passes are posted to the home address in August. | During August, the travel cards are mailed to where you live.
    - The council can withdraw a pass for persistent bad behaviour. | Repeated misconduct may lead the local authority to take the card away. | Repeated misconduct may lead the bus driver to take the card away.
  invented: Every school bus is fitted with seat belts.
- query: What are my rights if I'm arrested?
  facts:
    - The police must tell you why you are being arrested. | Officers are obliged to give you the reason for your arrest.
    - Legal advice at the station is free. | You pay nothing to consult a lawyer while at the police station.
    - You can normally be held for no more than 24 hours without being charged. | In ordinary cases, a full day is the longest they may keep you unless they bring a charge. | In ordinary cases, a full week is the longest they may keep you unless they bring a charge.
    - You may have someone told where you are. | It's your right to get a person informed of your whereabouts.
    - Suspects under 18 must have an appropriate adult present during questioning. | An appropriate adult has to sit in whenever a suspect younger than eighteen is interviewed.
  invented: Officers can take your fingerprints without your consent.
- query: How do I change my meal-kit order?
  facts:
    - Changes are accepted until midnight on Tuesday. | You have up to 12 o'clock on Tuesday night to make edits. | You have up to 12 o'clock on Thursday night to make edits.
    - Skipping a week is free. | It costs nothing to miss one weekly box.
    - If an ingredient is out of stock, we send a substitute and email you before the box ships. | When we run out of something, you get a replacement item, plus an email from us ahead of dispatch.
  invented: The ice packs keep food cold for two days.
- query: How do I get started with a CPAP machine?
  facts:
    - CPAP keeps your airway open with a steady stream of pressurised air. | A constant flow of air under pressure from the device stops your airway from closing.
    - Use the machine whenever you sleep, including naps. | Put it on for all sleep, even a short doze. | Put it on for night-time sleep, but not for a short doze.
    - Fill the humidifier with distilled water. | Distilled water is what goes in the humidifier tank.
    - Replace the mask cushion every three months. | Fit a new cushion to the mask once a quarter.
  invented: The machine sends your usage data to the sleep clinic.
- query: How does short selling work?
  facts:
    - A short seller borrows shares and sells them, hoping to buy them back later at a lower price. | Shorting means selling stock you've been lent, in the hope of repurchasing it more cheaply down the line.
    - Potential losses are unlimited. | There's no ceiling on how much you could lose.
    - The short seller owes the lender any dividends paid while the position is open. | Dividends issued during the life of the trade must be paid by the person shorting to whoever lent the stock. | Dividends issued during the life of the trade must be paid to the person shorting by whoever lent the stock.
    - Scarce shares cost more to borrow. | Lending fees are higher for stock that's hard to find.
    - Your broker can close the position if you fail to meet a margin call. | Leave a margin call unmet and the brokerage is entitled to liquidate the trade.
  invented: Regulators temporarily banned shorting bank shares in 2008.
- query: How does offline mode work in the notes app?
  facts:
    - Edits made offline sync when you reconnect. | Whatever you change without a connection is synchronised once you're back online.
    - When two devices change the same paragraph, the app keeps both versions and asks you to choose. | If one paragraph is edited on two devices, neither copy is discarded and you're prompted to pick.
    - Attachments larger than 25 MB are not stored offline. | Attached files over 25 megabytes aren't kept for use without a connection. | Attached files over 25 gigabytes aren't kept for use without a connection.
  invented: Notes saved on the device are encrypted with your passcode.
- query: What was the Magna Carta?
  facts:
    - King John sealed Magna Carta at Runnymede in 1215. | In 1215, at Runnymede, the charter received King John's seal.
    - Rebel barons forced the king to accept the charter. | The monarch agreed to it under compulsion from barons in revolt.
    - The Pope annulled the charter within three months. | Before three months were out, the document had been declared void by the Pope. | Before three months were out, the document had been declared void by Parliament.
    - Four original copies survive. | Of the originals, 4 still exist.
  invented: One clause ordered the removal of fish weirs from the Thames.
- query: How does the city's bike-share scheme work?
  facts:
    - Scan the QR code to unlock a bike. | A bicycle is released when you scan its QR code.
    - The first 45 minutes of each ride are included in a day pass. | With a one-day ticket, every trip's opening three quarters of an hour is covered.
    - If the dock is full, tap the kiosk screen to get fifteen extra minutes at no charge. | When the station has no spaces left, touch the terminal's display for a free additional quarter of an hour.
    - Riders must be at least 16. | Nobody younger than sixteen may use the bikes. | Nobody younger than thirteen may use the bikes, but anyone older can.
    - Helmets are not provided. | The scheme doesn't supply head protection.
  invented: Electric bikes cost a little more per minute.
- query: Can I accept a gift from a supplier?
  facts:
    - Cash gifts are always prohibited. | Under no circumstances may you take money as a present. | Below a small limit you may take money as a present.
    - Record any gift worth more than £50 in the compliance register within five days. | Presents valued above fifty pounds have to be logged in the compliance register no later than 5 days on.
    - While a tender is open, employees must decline all hospitality from bidders, including meals. | Staff have to turn down any entertaining, even a meal, offered by firms bidding in a live procurement.
  invented: Unwanted gifts are raffled for charity in December.
- query: How do I cook dried chickpeas?
  facts:
    - Soak the chickpeas overnight. | Leave them sitting in water until the next morning.
    - A little baking soda softens the skins. | The skins get more tender with a small amount of bicarb. | The skins get tougher with a small amount of bicarb.
    - Simmer the chickpeas for about ninety minutes, skimming off any foam that rises. | Let them bubble gently for roughly an hour and a half, and remove whatever froth comes to the top.
    - Cooked chickpeas can be frozen for up to six months. | Once done, they'll last as long as half a year in the freezer.
  invented: The cooking liquid can be whipped like egg whites.
- query: Why do corals bleach?
  facts:
    - Corals get most of their food from algae living in their tissues. | The bulk of a coral's nourishment is supplied by algae that reside inside it.
    - Unusually warm water makes corals expel their algae. | When the sea is abnormally hot, a coral ejects the algae it hosts.
    - Bleached coral looks white because its skeleton shows through the transparent tissue. | The whiteness after bleaching is the skeleton, visible through see-through flesh.
    - Bleached corals can recover if the water cools within a few weeks. | Recovery from bleaching is possible provided sea temperatures drop inside several weeks. | Recovery from bleaching is impossible even if sea temperatures drop inside several weeks.
  invented: Some sunscreen ingredients are toxic to young corals.
- query: How do I get a fishing licence?
  facts:
    - Anglers aged 16 and over need a licence. | From your sixteenth birthday on, you must be licensed to fish.
    - An annual licence costs $38 for residents and $95 for visitors. | Locals pay thirty-eight dollars for a year's permit, and out-of-towners pay ninety-five. | Out-of-towners pay thirty-eight dollars for a year's permit, and locals pay ninety-five.
    - Salmon fishing requires a separate stamp. | You need an additional stamp to go after salmon.
    - Wardens accept a digital copy on your phone. | An electronic version on your mobile is good enough for the wardens.
    - Licence revenue funds the state's hatcheries. | The money from permits pays for state-run fish breeding facilities.
  invented: There is a daily limit of five trout per person.
- query: How does no-fault divorce work?
  facts:
    - You must have been married for at least a year. | The marriage needs to be twelve months old or more.
    - Neither spouse has to prove wrongdoing. | There's no need for either partner to show that anyone behaved badly.
    - The divorce does not itself divide your property, which requires a separate financial order. | Splitting assets takes its own financial order, as ending the marriage doesn't do that. | Splitting assets takes no separate financial order, as ending the marriage does that.
  invented: Most couples never have to attend a court hearing.
- query: My concert was postponed. What happens to my tickets?
  facts:
    - Your tickets remain valid for the new date. | The ones you already hold will get you in on the rescheduled day.
    - If you can't attend, request a refund within 28 days of the announcement. | Should you be unable to make it, ask for your money back no more than four weeks after the news was given out. | Should you be unable to make it, ask for your money back no more than four weeks after the show takes place.
    - Booking fees are non-refundable. | You won't get the reservation charge back.
    - Customers who bought from a resale site must contact that site directly. | If your purchase was through a secondary marketplace, you have to take it up with them yourself.
  invented: The support act may change on the rescheduled night.
- query: What is shingles?
  facts:
    - Shingles is caused by reactivation of the chickenpox virus. | The illness occurs when the virus behind chickenpox wakes up again. | The illness occurs when the virus behind measles wakes up again.
    - The rash usually affects one side of the body. | Typically, only the left or the right half of you gets the rash.
    - Antiviral medicine works best when started within three days of the rash appearing. | For the greatest benefit, begin antivirals in the first 72 hours after the skin breaks out.
    - Nerve pain can persist for months. | The nerves may go on hurting for months on end.
    - You are contagious until every blister has crusted over. | Others can catch the virus from you as long as any blister remains unscabbed.
  invented: A vaccine is recommended for adults over fifty.
- query: How does invoice factoring work for a small business?
  facts:
    - The factor advances 85% of each invoice within a day. | Inside 24 hours, the finance company hands over eighty-five percent of every bill's value.
    - Your customers pay the factor directly. | Clients send their money straight to the finance company. | Clients send their money straight to you.
    - Under a recourse agreement, you must buy back any invoice that is still unpaid after 90 days. | If the deal is with recourse, bills left outstanding past ninety days have to be repurchased by you.
  invented: Start-ups need six months of trading history to qualify.
- query: How does the search index rank results?
  facts:
    - A match in the title counts three times as much as a match in the body. | Title hits carry triple the weight of hits in the main text.
    - Searches ignore letter case. | Capitals and lower case are treated alike in a query.
    - Ties go to the newer document. | When scores are equal, the more recent item ranks first. | When scores are equal, the less recent item ranks first.
    - Typo tolerance applies only to words of five or more characters. | Misspellings are forgiven solely in terms at least 5 characters long.
  invented: Administrators can define their own lists of synonyms.
- query: What happened in the Klondike Gold Rush?
  facts:
    - Gold was discovered in the Klondike in 1896. | The Klondike's gold was first found in 1896.
    - About 100,000 people set out, but fewer than half of them reached the goldfields. | Of the roughly one hundred thousand who began the journey, under 50% made it to the diggings.
    - Canadian police required each prospector to bring a year's supply of food. | Every gold-seeker had to carry enough to eat for twelve months, by order of Canada's police. | Every gold-seeker had to carry enough to eat for twelve months, by order of the US Army.
    - Few prospectors became rich. | Only a handful of the miners made a fortune.
    - The rush ended when gold was found at Nome. | A gold strike at Nome brought the stampede to a close.
  invented: Dawson City was twice badly damaged by fire.
- query: What should I know about visiting a Japanese hot spring?
  facts:
    - Wash thoroughly before entering the bath. | Get yourself properly clean first, then step into the pool.
    - Swimsuits are not allowed. | You may not wear bathing costumes.
    - Some bathhouses refuse guests with tattoos, although many will accept small ones covered with a patch. | Tattooed visitors are turned away at certain baths, but plenty let you in if the design is little and hidden under a patch. | Tattooed visitors are turned away at all baths, even if the design is little and hidden under a patch.
  invented: Many bathers drink cold milk afterwards.
- query: How does the annual performance review work?
  facts:
    - Self-assessments are due in January. | January is when you have to hand in your own appraisal of your work. | September is when you have to hand in your own appraisal of your work.
    - You nominate three colleagues to give feedback. | It's up to you to name 3 co-workers who will comment on you.
    - Department heads meet to compare ratings across teams before any rating is shared with an employee. | No one hears their score until the leaders of the departments have got together to check scores between teams.
    - Peer comments are anonymous. | Remarks from co-workers come without names attached.
  invented: The top rating brings an automatic pay rise.
- query: How do I fit a rear-facing car seat?
  facts:
    - Never place a rear-facing seat in front of an active airbag. | A backward-facing seat must on no account go where there's a live airbag ahead of it.
    - The harness straps should sit at or just below the baby's shoulders. | Set the straps level with your infant's shoulders or slightly lower. | Set the straps level with your infant's shoulders or slightly higher.
    - A correctly installed seat moves less than an inch from side to side. | Fitted properly, it has under one inch of sideways play.
    - Take off bulky coats before buckling the child in. | Remove thick jackets first, then fasten your little one's harness.
    - Replace the seat after a serious crash. | Following a major collision, get a new one.
  invented: The seat's expiry date is stamped on its base.
- query: How do rooftop solar panels pay for themselves?
  facts:
    - A typical system generates about 3,500 kilowatt-hours a year. | Annual output for an average installation is around 3,500 kWh.
    - Your supplier pays you for surplus electricity that you export to the grid. | Spare power you feed into the network earns you money from your energy company.
    - Most households recover the cost in ten to twelve years. | For the majority of homes, payback takes between 10 and 12 years.
    - The inverter usually needs replacing sooner than the panels do. | As a rule, the panels outlast the inverter. | As a rule, the inverter outlasts the panels.
  invented: Rain is normally enough to keep the panels clean.
- query: How does castling work in chess?
  facts:
    - The king moves two squares towards a rook, and that rook jumps to the square the king crossed. | You slide the king a couple of squares in a rook's direction, then put that rook on the square he passed over.
    - You cannot castle out of check. | A king that's currently in check isn't allowed to castle. | A king that's currently in check is allowed to castle.
    - Neither the king nor the chosen rook may have moved earlier in the game. | Both the rook involved and the king must so far be unmoved.
  invented: Kingside castling is more common among grandmasters.
- query: How do I look after my acoustic piano?
  facts:
    - Have the piano tuned twice a year. | Book a tuning every six months. | Book a tuning every six years.
    - Keep the instrument away from radiators, because dry heat can crack the soundboard. | Since the soundboard may split in hot, dry air, don't stand it near a radiator.
    - Clean the keys with a barely damp cloth. | Wipe the keyboard using a rag that's only slightly moist.
    - After a move, let the piano settle for three weeks before tuning it. | When it has been relocated, hold off on tuning for 21 days while it adjusts.
  invented: Moths can damage the felt on the hammers.
- query: What does the kettle recall notice say?
  facts:
    - The recall covers kettles sold between March and July. | Units purchased from March through July are the ones being called back.
    - The handle can detach during pouring, creating a risk of scalds. | You could be scalded, as the grip may come off while you pour. | You could be scalded, as the lid may come off while you pour.
    - Stop using the kettle immediately. | Cease all use of the appliance right now.
    - No injuries have been reported. | There have been no reports of anyone getting hurt.
    - Owners can get a full refund at any branch, with or without a receipt. | Every store will give you all your money back, whether or not you have proof of purchase.
  invented: The batch number is printed underneath the base.
- query: How does peer review work at this journal?
  facts:
    - The editor rejects about half of all submissions without sending them for review. | Roughly one manuscript in two is turned down by the editor before reaching any referee.
    - Authors and reviewers do not know each other's identities. | Referees aren't told who wrote the paper, and the writers aren't told who refereed it.
    - Revised manuscripts are due within 60 days. | You have sixty days to send back an amended version.
    - The publication fee is waived for authors in low-income countries. | Researchers based in low-income nations pay nothing to publish. | Researchers based in high-income nations pay nothing to publish.
  invented: Accepted papers appear online ahead of the print issue.
- query: What are the terms for renting a storage unit?
  facts:
    - Rent is billed monthly in advance. | You pay up front for each month.
    - Customers supply their own padlock. | Bringing a padlock is down to you. | Bringing a padlock is down to our staff.
    - If your account is more than 60 days overdue, we may auction the contents after giving written notice. | Fall over sixty days behind and, once we've warned you in writing, your belongings can be sold to the highest bidder.
  invented: The site is monitored by cameras around the clock.
- query: How do I set up a tropical fish tank?
  facts:
    - Run the filter for a month before adding fish, so that bacteria can establish themselves. | To give bacteria time to colonise, have the filter going for one month while the tank is still fishless.
    - Treat tap water to remove chlorine. | Dechlorinate any water that comes from the mains.
    - Keep the water at 25°C. | Hold the tank's temperature at twenty-five degrees Celsius.
    - Change a fifth of the water every week. | Swap out 20% of the tank's water weekly. | Swap out 50% of the tank's water weekly.
    - Overfeeding raises ammonia levels. | Give too much food and the ammonia goes up.
  invented: Neon tetras are happiest in groups of six or more.
- query: How does a bill become law in the United States?
  facts:
    - Both chambers of Congress must pass identical text. | The House and the Senate each have to approve exactly the same wording.
    - Most bills die in committee. | The majority of proposals never get past the committee stage.
    - Congress can override a presidential veto with a two-thirds vote in each chamber. | If two thirds of both houses agree, the President's veto is overturned. | If two thirds of either house alone agree, the President's veto is overturned.
    - Tax bills must originate in the House. | Legislation on taxes has to start with the Representatives.
  invented: Sixty senators are needed to end a filibuster.
- query: What did the restaurant's hygiene inspection find?
  facts:
    - Raw chicken was stored above ready-to-eat salads. | Uncooked chicken was being kept higher up than salads meant to be served as they were. | Uncooked chicken was being kept lower down than salads meant to be served as they were.
    - The inspector found no evidence of pests. | The officer saw no sign of vermin.
    - The owner has been given two weeks to repair the kitchen's handwashing sink, after which there will be an unannounced visit. | A surprise check will follow the fortnight that the proprietor has been allowed for fixing the hand basin in the kitchen.
  invented: Several staff had not completed allergen training.
- query: How did the email campaign perform?
  facts:
    - The campaign went to 48,000 subscribers. | Forty-eight thousand people on the mailing list were sent it.
    - The shorter subject line had a higher open rate than the longer one. | A greater share of recipients opened the message with the brief subject than with the lengthy one.
    - Most clicks came from phones. | Mobiles accounted for the majority of click-throughs. | Desktops accounted for the majority of click-throughs.
    - Unsubscribes were unchanged from the previous campaign. | Opt-outs held level with the last mailing.
    - Although traffic to the shop rose, revenue fell short of the target by about a tenth. | Takings missed the goal by roughly 10%, despite more visits to the store.
  invented: The team plans to resend the email to people who ignored it.
- query: What should I do if I'm caught in a rip current?
  facts:
    - Don't swim against the current. | Avoid trying to fight your way into the flow.
    - Swim parallel to the shore until you are free of the pull, then head for the beach. | Move along the line of the coast till the water stops dragging you, and after that make for land. | Move directly away from the coast till the water stops dragging you, and after that make for land.
    - If you are tired, float on your back and signal for help. | When you're worn out, lie face up on the water and indicate that you need assistance.
  invented: Rip currents often look darker than the surrounding water.
- query: Why is my 3D print not sticking to the bed?
  facts:
    - The most common cause is a nozzle that sits too far from the bed. | More often than anything else, the gap between nozzle and build plate is too big.
    - Wipe the bed with isopropyl alcohol to remove grease. | Degrease the build plate by rubbing it down with isopropanol.
    - For PLA, heat the bed to 60°C. | Set the build plate to sixty degrees Celsius when printing PLA. | Set the build plate to sixty degrees Celsius when printing ABS.
    - Print the first layer slowly. | Use a low speed for the bottom layer.
  invented: Damp filament makes popping sounds as it extrudes.
- query: How does bidding work at your auction house?
  facts:
    - Bidders must register a day before the sale. | To take part, you have to sign up 24 hours ahead of the auction.
    - A buyer's premium of 22% is added to the hammer price. | Purchasers pay a twenty-two percent commission on top of the winning bid.
    - Lots that fail to reach their reserve are not sold. | An item stays unsold if bidding ends below its minimum price.
    - When two absentee bids are equal, the one we received first takes priority. | Of two matching bids left in absence, whichever reached us earlier wins out.
    - Storage charges begin seven days after the sale. | A week on from the auction, you start paying to have items kept. | A month on from the auction, you start paying to have items kept.
  invented: Condition reports are available on request for every lot.
- query: How do I apply for an allotment?
  facts:
    - The waiting list is currently about two years long. | Right now, you can expect to queue for around 24 months.
    - Only borough residents may apply. | Applications are restricted to people who live in the borough. | Applications are open to people who live anywhere.
    - Tenants who leave more than half of their plot uncultivated for a whole season receive a warning letter. | If over 50% of your patch goes unworked for an entire season, you'll be cautioned in writing.
    - Hens are permitted, but cockerels are not. | You can't keep roosters, though female chickens are fine.
  invented: Water from the shared taps is included in the rent.
- query: How does GPS work out my position?
  facts:
    - Each GPS satellite carries atomic clocks. | There are atomic timekeepers aboard every satellite in the system.
    - A receiver calculates its distance from a satellite by measuring how long the signal took to arrive. | The signal's travel time is what tells your device how far away a satellite is.
    - A position fix needs at least four satellites. | It takes a minimum of 4 satellites to pin down a location. | It takes a minimum of 2 satellites to pin down a location.
    - Signals bouncing off tall buildings reduce accuracy. | Reflections from high-rises make the result less precise.
  invented: The system was originally developed for the American military.

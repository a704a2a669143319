# Written and labelled by a model. The local judge is fitted on these.
# A fact is "gold sentence | the same, reworded", and may go on "| the same, with one detail wrong".
- query: How do refunds work?
  facts:
    - Refunds take 5 business days. | Expect the money back in five working days. | Expect the money back in fifteen working days.
    - They go to the original payment method. | We return it the same way you paid. | We return it as store credit.
    - There is no fee. | You won't be charged anything for this.
    - Sale items cannot be refunded. | Anything bought in a sale is final, so no money back on those.
  invented: You will also get a voucher for your next order.
- query: What is the baggage allowance?
  facts:
    - Each passenger may bring one cabin bag. | Every traveller can take a single carry-on.
    - Checked bags must weigh no more than 23 kg. | Hold luggage is capped at 23 kilos. | Hold luggage is capped at 32 kilos.
    - Overweight bags cost $75 each. | Go over and you'll pay 75 dollars a bag.
    - Pushchairs travel free. | There's no charge for a stroller. | Strollers are charged as an extra bag.
  invented: Gold members board first.
- query: How should I take this antibiotic?
  facts:
    - Take one capsule three times a day. | The dose is a single capsule, three times daily. | The dose is a single capsule, twice daily.
    - Finish the whole course even if you feel better. | Don't stop early just because your symptoms have cleared up.
    - It can be taken with or without food. | It doesn't matter whether you've eaten. | It has to be taken on an empty stomach.
    - Call a doctor if you develop a rash. | Should a rash appear, get in touch with your physician.
  invented: Keep the capsules in the fridge.
- query: What caused Tuesday's outage?
  facts:
    - A configuration change overloaded the primary database. | The main database was swamped after someone altered its config. | The main message queue was swamped after someone altered its config.
    - The outage lasted 47 minutes. | We were down for 47 minutes in all.
    - No customer data was lost. | All customer records came through intact. | A small amount of customer data could not be recovered.
    - Engineers fixed it by rolling back the change. | Reverting the change brought things back.
  invented: The on-call engineer was paged twice before responding.
- query: Who was Ada Lovelace?
  facts:
    - Ada Lovelace was an English mathematician. | Lovelace was a mathematician from England. | Lovelace was a mathematician from France.
    - She was born in 1815. | Her birth year was 1815.
    - She worked with Charles Babbage on the Analytical Engine. | Babbage's Analytical Engine was a project on which the two collaborated.
    - Her father was the poet Lord Byron. | She was the daughter of Byron, the poet. | She was the niece of Byron, the poet.
  invented: She taught at Cambridge for six years.
- query: How much parental leave do I get?
  facts:
    - Employees get 16 weeks of paid parental leave. | Staff are entitled to sixteen weeks off on pay when they become parents. | Staff are entitled to sixteen weeks off without pay when they become parents.
    - The leave must be used within a year of the birth. | You have until your child's first birthday to take it.
    - You need to tell your manager 30 days in advance. | Give your boss 30 days' notice. | Give payroll 30 days' notice; your manager need not be told.
    - Adoptive parents have the same entitlement. | The same goes if you adopt.
  invented: Your laptop must be handed in while you are away.
- query: How does the API's rate limit work?
  facts:
    - The API allows 600 requests per minute. | You can make up to 600 calls each minute. | You can make up to 600 calls each hour.
    - Limits apply per API key. | Each key has its own quota.
    - Exceeding the limit returns status 429. | Go over, and the server answers with a 429. | Go over, and the server answers with a 503.
    - The Retry-After header says how long to wait. | Check `Retry-After` to see when you can try again.
  invented: Webhooks are exempt from the limit.
- query: How did the company do last quarter?
  facts:
    - Revenue rose 12% to $4.2 billion. | Sales came in at $4.2bn, up 12 percent. | Sales came in at $4.2bn, down 12 percent.
    - Growth was driven by the cloud division. | The cloud business was behind the gain. | The hardware business was behind the gain.
    - Operating margin narrowed because of higher wages. | Rising pay squeezed the operating margin.
    - The board raised the dividend. | Directors approved a bigger payout to shareholders.
  invented: The chief financial officer will retire in June.
- query: How do I cook risotto?
  facts:
    - Toast the rice in butter for two minutes. | Start by frying the grains in butter for a couple of minutes.
    - Add hot stock one ladle at a time. | Pour in the broth, kept hot, ladle by ladle. | Pour in all the broth at once.
    - Stir often. | Keep stirring regularly.
    - Finish with parmesan off the heat. | Take the pan off the stove and fold in the parmesan last. | Take the pan off the stove and fold in the cheddar last.
  invented: A pinch of saffron gives it colour.
- query: Can I break my lease early?
  facts:
    - Tenants may end the lease early with two months' written notice. | You can leave before the term is up if you tell us in writing two months ahead. | You can leave before the term is up if you tell us in writing two weeks ahead.
    - An early termination fee of one month's rent applies. | It will cost you a month's rent as a penalty.
    - The fee is waived for military deployment. | Service members who are being deployed don't pay that.
    - The landlord returns the deposit after an inspection. | Once the flat has been checked, you get your deposit back from the landlord. | The landlord keeps your deposit, whatever the inspection finds.
  invented: You must also pay for repainting the walls.
- query: Why do we have seasons?
  facts:
    - Seasons are caused by the tilt of the Earth's axis. | They happen because our planet spins at a slant. | They happen because our planet's distance from the Sun changes.
    - The tilt is about 23.5 degrees. | The angle is roughly 23.5°.
    - The two hemispheres have opposite seasons. | When it's summer in the north it's winter in the south, and vice versa. | North and south go through each season at the same time.
  invented: The Moon keeps the tilt from wobbling.
- query: How do I reset my router?
  facts:
    - Hold the reset button for ten seconds. | Press reset and keep it down for 10 seconds.
    - The light flashes amber while the router restarts. | You'll see a blinking amber LED during the reboot. | You'll see a blinking blue LED during the reboot.
    - A reset erases all custom settings. | Anything you configured yourself will be wiped. | Anything you configured yourself will be kept.
    - The default password is printed on the underside. | Look at the bottom of the unit for the factory password.
    - The whole process takes about three minutes. | Allow around 3 minutes from start to finish.
  invented: Unplug the phone line before you begin.
- query: What does my travel insurance cover?
  facts:
    - The policy covers medical costs up to £2 million. | Treatment is paid for, to a maximum of £2m. | Treatment is paid for, to a maximum of £200,000.
    - Lost luggage is covered. | You can claim if your bags go missing.
    - Winter sports are excluded. | Skiing and other winter sports aren't part of the cover. | Skiing and other winter sports are part of the cover.
    - Claims must be made within 28 days. | You have four weeks to file.
  invented: Children under five are insured free.
- query: What is the difference between a list and a tuple in Python?
  facts:
    - Lists are mutable. | A list can be changed after it's created.
    - Tuples cannot be modified. | A tuple is fixed once you've made it. | A tuple can be edited in place too.
    - Tuples can be used as dictionary keys. | You can key a dict on a tuple.
    - Lists are written with square brackets. | The syntax for a list uses square brackets. | The syntax for a list uses curly braces.
  invented: Tuples were added in Python 2.4.
- query: When is the museum open?
  facts:
    - The museum is open from 10am to 6pm. | Doors open at 10:00 and close at 18:00. | Doors open at 10:00 and close at 16:00.
    - It is closed on Mondays. | You can't visit on a Monday. | You can visit every day but Tuesday.
    - Entry is free for children. | Kids get in for nothing.
    - The last admission is an hour before closing. | They stop letting people in sixty minutes before the end of the day.
  invented: The café serves lunch until three.
- query: What happened in the Halden takeover?
  facts:
    - Norvik acquired Halden in 2021. | Halden was bought by Norvik in 2021. | Halden bought Norvik in 2021.
    - The deal was worth 800 million euros. | The price was €800 million.
    - Regulators approved it on condition that two plants were sold. | The authorities cleared the deal, provided a pair of factories was divested. | The authorities cleared the deal with no conditions.
    - Halden's founder left the company afterwards. | The person who started Halden then departed.
  invented: About 300 jobs were cut in the first year.
- query: How do I care for a snake plant?
  facts:
    - Water it only when the soil is completely dry. | Wait until the compost has dried right out before watering. | Keep the compost moist at all times.
    - It tolerates low light. | A dim corner is fine.
    - It is toxic to cats and dogs. | It's poisonous to both dogs and cats. | It's harmless to both dogs and cats.
    - Repot it every three years. | Move it to a new pot once in three years.
  invented: It flowers each autumn.
- query: How is my data protected?
  facts:
    - Data is encrypted in transit and at rest. | We encrypt your information both while it's moving and while it's stored. | We encrypt your information while it's moving, but not while it's stored.
    - Servers are located in Ireland. | Everything is hosted in Ireland. | Everything is hosted in Virginia.
    - Backups are kept for 35 days. | We hold on to backup copies for five weeks.
    - Staff cannot read customer files without permission. | Our employees can only open your files if you allow it.
  invented: An outside firm audits us each spring.
- query: What are the rules for the overdraft?
  facts:
    - The first $100 of overdraft is interest-free. | You pay no interest on the first hundred dollars.
    - Above that, interest is 19.9% a year. | Beyond it the annual rate is 19.9 percent. | Beyond it the annual rate is 9.9 percent.
    - The bank can withdraw the overdraft at any time. | We may take the facility away whenever we choose.
    - You must be over 18 to apply. | Applicants have to be older than 18. | Applicants have to be older than 21.
  invented: Using it will lower your credit score.
- query: What did the trial find?
  facts:
    - The drug reduced migraine days by half. | People on the medicine had 50% fewer days with migraine.
    - The trial enrolled 1,200 adults. | Some 1200 grown-ups took part. | Some 1200 children took part.
    - The most common side effect was nausea. | Feeling sick was the complaint reported most often. | Insomnia was the complaint reported most often.
    - The manufacturer funded the study. | The research was paid for by the company that makes the drug.
  invented: Women responded better than men.
- query: How do I get from the airport to the city?
  facts:
    - The train is the fastest option. | Nothing gets you there quicker than the train. | Nothing gets you there quicker than the bus.
    - Trains leave every 15 minutes. | There's a departure each quarter of an hour.
    - Tickets must be bought before boarding. | Pay for your ticket first, as you can't get on without one. | You can pay for your ticket once you're on board.
    - Taxis charge a flat fare of 45 euros. | A cab is a fixed €45.
  invented: The station is below Terminal 2.
- query: How does git rebase differ from merge?
  facts:
    - Rebase rewrites commit history. | Rebasing replaces your commits with new ones, so the history changes.
    - Merge creates a new commit that joins two branches. | Merging ties both branches together with an extra commit.
    - You should avoid rebasing shared branches. | Don't rebase a branch that other people are working on. | It is best to rebase branches that other people are working on.
    - Rebase produces a linear history. | With rebase the log ends up as a straight line. | With rebase the log ends up full of forks and joins.
  invented: Most large companies ban merge commits.
- query: Can I get a student discount?
  facts:
    - Yes, students get 20% off. | You can, it's a fifth off the price, 20%, for students. | You can, it's 10% off the price for students.
    - A valid student ID is required. | You'll have to show a current student card.
    - The discount does not apply to gift cards. | Gift cards are left out of the offer. | The offer extends to gift cards.
  invented: Teachers qualify as well.
- query: What was the Marshall Plan?
  facts:
    - The Marshall Plan was an American aid programme for Western Europe. | It was a scheme under which the United States sent assistance to Western European countries. | It was a scheme under which Britain sent assistance to Western European countries.
    - It began in 1948. | It was launched in 1948.
    - It provided about $13 billion. | Roughly 13 billion dollars was handed out.
    - The Soviet Union refused to take part. | Moscow turned the offer down. | Moscow gladly signed up.
  invented: Italy received the largest share.
- query: How do I submit expenses?
  facts:
    - Expenses are submitted through the finance portal. | File your claims on the finance portal. | File your claims by emailing your team lead.
    - Receipts are required for anything over $25. | If it cost more than $25, attach the receipt.
    - Alcohol is not reimbursed. | The company won't pay you back for alcoholic drinks.
    - Approved claims are paid with the next salary. | Once signed off, the money arrives in your following pay cheque. | Once signed off, the money is handed to you in cash that day.
  invented: Claims older than a year are deleted.
- query: What should I do about a sprained ankle?
  facts:
    - Rest the ankle for the first two days. | Stay off it for the first 48 hours.
    - Apply ice for 20 minutes at a time. | Use an ice pack in twenty-minute spells. | Use a heat pack in twenty-minute spells.
    - Keep the foot raised above the heart. | Prop your foot up higher than your heart. | Keep your foot lower than your heart.
    - See a doctor if you cannot put weight on it. | If you're unable to stand on it, get medical help.
  invented: Massage with arnica speeds recovery.
- query: What's in the Team plan?
  facts:
    - The Team plan costs $12 per user per month. | Team is priced at $12 a seat, monthly. | Team is priced at $12 a seat, yearly.
    - It includes unlimited projects. | There's no cap on how many projects you create.
    - Single sign-on is only available on Enterprise. | For SSO you'd need Enterprise, as no other plan has it. | Single sign-on comes with Team as well.
    - Support is by email. | You can reach support over email.
  invented: Non-profits pay half.
- query: How do vaccines work?
  facts:
    - Vaccines expose the immune system to a harmless part of a germ. | A vaccine shows your body's defences a piece of a pathogen that can't hurt you.
    - The body responds by making antibodies. | That prompts you to produce antibodies. | That prompts you to produce antibiotics.
    - Memory cells allow a faster response to later infection. | If you meet the real thing afterwards, memory cells react more quickly.
    - Some vaccines need booster doses. | A few of them have to be topped up with boosters. | No vaccine ever has to be topped up.
  invented: Most are grown in hens' eggs.
- query: Where is my order?
  facts:
    - Your order shipped on 3 March. | We sent it out on March 3rd. | We sent it out on March 8th.
    - It is being delivered by DHL. | DHL is the carrier. | FedEx is the carrier.
    - It should arrive by Friday. | You ought to have it no later than Friday.
    - A signature is required on delivery. | Someone will need to sign for it.
  invented: The parcel weighs two kilos.
- query: What does the new zoning law change?
  facts:
    - The law allows up to four homes on a residential lot. | Owners may now put as many as four dwellings on one housing plot.
    - It removes minimum parking requirements. | Builders no longer have to provide a set number of parking spaces. | Builders now have to provide more parking spaces.
    - Historic districts are exempt. | The changes don't reach historic neighbourhoods.
    - It takes effect on 1 July. | The rules start on the first of July. | The rules start on the first of January.
  invented: The mayor opposed the bill.
- query: Why is my query slow?
  facts:
    - The query scans the whole orders table. | It's reading every row in `orders`. | It's reading every row in `invoices`.
    - There is no index on customer_id. | The `customer_id` column isn't indexed.
    - Adding an index would cut the time to under a second. | Create one and it should finish in less than a second.
    - The index can be built without locking the table. | You don't have to lock the table while it builds. | The table has to be locked while it builds.
  invented: The statistics were last refreshed in May.
- query: Tell me about the octopus.
  facts:
    - An octopus has three hearts. | Three hearts beat inside each one. | Two hearts beat inside each one.
    - Its blood is blue because it contains copper. | Copper gives the animal's blood a blue colour. | Iron gives the animal's blood a blue colour.
    - It can change colour to hide from predators. | To avoid being eaten it camouflages itself by shifting its colour.
    - Most species live less than two years. | The majority of kinds die before they reach two years old.
  invented: They are known to dream.
- query: How do I cancel my gym membership?
  facts:
    - Memberships can be cancelled online or at the front desk. | You can quit through the website, or in person at reception. | You can quit only by registered post.
    - You keep access until the end of the billing period. | The gym stays open to you for the rest of the period you've paid for. | Your access stops the moment you cancel.
    - The joining fee is not refunded. | You won't get your sign-up fee back.
  invented: A trainer will call to ask why you left.
- query: What were the meeting's decisions?
  facts:
    - The launch was postponed to October. | They pushed the release back to October. | They pushed the release back to December.
    - Priya will own the migration plan. | The migration plan is now Priya's responsibility. | The migration plan is now Daniel's responsibility.
    - The marketing budget stays the same. | Spending on marketing is unchanged.
    - The team will hire two more testers. | Two additional QA people are to be recruited.
    - The next review is in three weeks. | They'll check in again three weeks from now.
  invented: The office move was also approved.
- query: How is capital gains tax worked out here?
  facts:
    - Tax is due on the profit, not the sale price. | You're taxed on what you gained rather than on what you sold for. | You're taxed on the full amount you sold for.
    - The first 3,000 pounds of gains each year is exempt. | Every year, £3,000 of profit is tax-free.
    - Losses can be offset against gains. | If you lost money on something, you may deduct that from your profits.
    - Your main home is not taxed. | There's nothing to pay on the house you chiefly live in. | The house you chiefly live in is taxed like any other asset.
  invented: Payment is due within ten days of the sale.
- query: Is the hike suitable for beginners?
  facts:
    - No, the trail is steep and exposed. | I wouldn't say so, as the path climbs sharply and has no shelter. | It is, as the path is flat and sheltered.
    - The round trip is 14 km. | There and back is fourteen kilometres. | There and back is fourteen miles.
    - There is no drinking water on the route. | You won't find anywhere to fill your bottle along the way.
    - A permit is needed in summer. | During the summer months you have to get a permit.
  invented: Bears are often seen near the top.
- query: How does the thermostat's eco mode work?
  facts:
    - Eco mode lowers the temperature when nobody is home. | With the house empty, eco turns the heating down. | With the house empty, eco turns the heating up.
    - It uses your phone's location to detect that you have left. | It knows you're out from where your mobile is.
    - It can save around 10% on heating bills. | Your heating costs may drop by about a tenth.
    - You can turn it off in the app. | The app has a switch to disable it. | Only an installer can disable it.
  invented: It also controls the hot water tank.
- query: What's the plot of the novel?
  facts:
    - A retired detective returns to her home town. | A former police investigator goes back to the place where she grew up. | A former surgeon goes back to the place where she grew up.
    - She investigates her brother's disappearance. | There she looks into how her brother vanished. | There she looks into how her daughter vanished.
    - She discovers that the mayor covered it up. | It turns out, as she learns, that the mayor hid the truth.
    - The story is set in the 1980s. | All this takes place in the eighties.
  invented: The book won a national prize.
- query: What are the password requirements?
  facts:
    - Passwords must be at least 12 characters long. | Twelve characters is the minimum length. | Twelve characters is the maximum length.
    - The last five passwords cannot be reused. | You can't pick any of your previous 5.
    - Accounts lock after ten failed attempts. | Get it wrong ten times and you're locked out.
    - Two-factor authentication is mandatory for admins. | Administrators have to use 2FA. | For administrators 2FA is optional.
  invented: Passwords expire every 90 days.
- query: How do I apply for the visa?
  facts:
    - Applications are made online. | You apply over the internet.
    - Your passport must be valid for six more months. | Make sure there's at least half a year left on your passport.
    - The fee is $160 and is not refundable. | It costs 160 dollars, which you can't get back. | It costs 160 dollars, which is returned if you are refused.
    - An interview at the embassy is required. | You also have to go to the embassy to be interviewed. | There is no need to be interviewed.
  invented: Decisions are sent by courier.
- query: What is inflation?
  facts:
    - Inflation is a general rise in prices. | It means that things across the economy are getting more expensive.
    - It reduces the purchasing power of money. | Your cash buys less as a result. | Your cash buys more as a result.
    - Central banks fight it by raising interest rates. | To rein it in, central banks make borrowing dearer. | To rein it in, central banks cut interest rates.
    - Many central banks aim for 2%. | A common official target is two percent.
  invented: It was first measured in Sweden.
- query: Does the warranty cover my cracked screen?
  facts:
    - Accidental damage is not covered by the warranty. | Unfortunately the guarantee doesn't extend to accidents. | Happily the guarantee extends to accidents.
    - A screen repair costs $129. | Getting the display fixed is $129. | Getting the display fixed is $192.
    - Repairs usually take a week. | It's normally done in seven days.
    - You should back up your data first. | Save a copy of your files beforehand.
  invented: We lend you a phone in the meantime.
- query: Who won the final?
  facts:
    - Riverton beat Ashford in the final. | Ashford lost the final to Riverton. | Riverton lost the final to Ashford.
    - The score was 3-1. | It finished 3-1.
    - Okafor scored twice. | Two of the goals were Okafor's. | Two of the goals were Lindqvist's, and Okafor got none.
    - It was the club's first title. | The winners had never lifted the trophy before.
  invented: The match was delayed by rain.
- query: How does the Kubernetes readiness probe work?
  facts:
    - A readiness probe checks whether a pod can accept traffic. | The probe tests if the pod is able to serve requests yet.
    - A pod that fails it is removed from the service's endpoints. | On failure, the Service stops listing that pod as an endpoint.
    - Failing it does not restart the container. | The container is left running, with no restart. | The container is then killed and restarted.
    - By default it runs every 10 seconds. | Unless you change it, the check fires at ten-second intervals. | Unless you change it, the check fires at ten-minute intervals.
  invented: Probes are written in Lua.
- query: What do I need to know about donating blood?
  facts:
    - Donors must weigh at least 50 kg. | You can't give if you're lighter than 50 kilograms.
    - A donation takes about ten minutes. | The draw itself is over in ten minutes or so.
    - Men can donate every 12 weeks. | For men, the gap between visits is twelve weeks. | For men, the gap between visits is six weeks.
    - You should eat before you come. | Have a meal ahead of your appointment. | Fast ahead of your appointment.
  invented: You will be told your blood type by text.
- query: What's the hotel's pet policy?
  facts:
    - Dogs are welcome in ground-floor rooms. | You may bring a dog if you stay on the ground floor. | You may bring a dog if you stay on the top floor.
    - There is a charge of 20 euros per night. | It adds €20 to each night.
    - Pets may not be left alone in the room. | Please don't leave your animal unattended in there.
    - Assistance dogs stay free. | Service dogs cost nothing extra. | Service dogs pay the same charge.
  invented: Bowls and beds are provided.
- query: Why did the Roman Republic end?
  facts:
    - Generals gained armies loyal to them rather than to the state. | Soldiers came to follow their commanders instead of Rome itself.
    - A series of civil wars weakened the Senate. | Repeated fighting between Romans sapped the Senate's authority. | Repeated fighting between Romans strengthened the Senate's authority.
    - Caesar was assassinated in 44 BC. | In 44 BC Caesar was murdered.
    - Augustus became the first emperor. | The imperial line then began with Augustus. | The imperial line then began with Nero.
  invented: A plague killed a third of the city.
- query: How do I charge the e-bike battery?
  facts:
    - Use only the supplied charger. | Stick to the charger that came in the box, and no other. | Any charger that fits will do.
    - A full charge takes 4 hours. | From empty to full is four hours.
    - Do not charge it below freezing. | Avoid plugging in at sub-zero temperatures.
    - For storage, keep the battery about half full. | If you're putting it away for a while, leave it at roughly half charge. | If you're putting it away for a while, drain it completely.
  invented: The cells are made in Korea.

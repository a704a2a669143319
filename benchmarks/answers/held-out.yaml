# Written and labelled by a model. Nothing is fitted or chosen on these.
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

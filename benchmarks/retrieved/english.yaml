# Written and labelled by a model: retrieved passages, and sentences of answers to them. The calibrations of `grounded` are fitted on these.
- query: "Why was the Erie Canal important for New York City?"
  passages:
    - "Completed in 1825 after eight years of construction, the Erie Canal ran 363 miles from Albany on the Hudson River to Buffalo on Lake Erie. It cut the cost of moving a ton of freight between the lake and the coast by roughly ninety percent, and as western grain began to flow down the Hudson, New York City pulled decisively ahead of Philadelphia and Baltimore as a port."
    - "The Champlain Canal, which opened in 1823, connects the southern end of Lake Champlain with the Hudson River. Its boats carried mainly timber, iron ore and marble from Vermont and the Adirondacks, and although it never approached the traffic of its western neighbour, it turned much of the lake's trade away from Canada and towards the merchants of Troy and Albany."
    - "Alarmed by the success of New York, Pennsylvania began its own Main Line of Public Works in 1826. Because the Allegheny ridge could not be crossed by water, the route combined canals with a portage railroad on which boats were hauled over ten inclined planes. The repeated transfers made it slow and expensive, and the state sold it to the Pennsylvania Railroad in 1857."
  supported:
    - "The Erie Canal cut the cost of moving freight between Lake Erie and the coast by roughly ninety percent."
    - "As western grain started flowing down the Hudson, New York City moved decisively ahead of Philadelphia and Baltimore as a port."
    - "The 363-mile canal linked Albany to Buffalo and was finished in 1825."
  unsupported:
    - "Championed by Governor DeWitt Clinton, the Erie Canal was completed in 1825 after eight years of construction."
    - "Boats on the Erie Canal carried mainly timber, iron ore and marble to the merchants of New York City."
    - "The canal made New York City the country's financial capital and caused its population to quadruple within a generation."
- query: "Can I return a laptop after I have opened the box?"
  passages:
    - "Most items sold in our stores or online may be returned within 30 days of delivery for a refund to the original payment method, provided that they are unused and accompanied by proof of purchase. Members of the Plus programme have 60 days. These periods do not apply to computers, phones or major appliances, which are covered by the separate terms set out below."
    - "Laptops, desktops and tablets can be returned within 15 days of delivery whether or not the packaging has been opened. If the seal is broken we deduct a restocking fee of 10% of the purchase price, unless the device is faulty. Before bringing it back, please sign out of all accounts and remove any activation lock, as we cannot accept a device that we are unable to reset."
    - "Mobile phones bought with a carrier contract must be returned within 14 days, and a flat restocking fee of $45 applies once they have been activated. Returning the handset does not cancel the service agreement, which remains your responsibility until you end it with the carrier directly. SIM cards, prepaid airtime and screen protectors that have been fitted by our staff are not refundable."
  supported:
    - "Yes, you can return a laptop after opening the box, as long as you do so within 15 days of delivery."
    - "A restocking fee of 10% of the purchase price is deducted if the seal is broken, unless the laptop is faulty."
    - "You should sign out of all accounts and remove any activation lock first, because the store cannot accept a device it is unable to reset."
  unsupported:
    - "Members of the Plus programme have 60 days to return an opened laptop for a refund."
    - "A flat restocking fee of $45 applies to laptops once they have been activated."
    - "Before bringing the laptop back, sign out of all accounts, remove any activation lock and pack the original charger and manuals."
- query: "How does metformin lower blood sugar?"
  passages:
    - "Sulfonylureas such as gliclazide and glipizide act on the beta cells of the pancreas, where they close potassium channels and so trigger the release of insulin regardless of the current glucose level. They are inexpensive and act quickly, but they can cause hypoglycaemia, particularly in older people who miss meals, and most patients gain a few kilograms during the first year of treatment."
    - "Metformin is usually the first medicine offered for type 2 diabetes. It works chiefly by reducing the amount of glucose released by the liver, and it also makes muscle more sensitive to insulin. Since it does not stimulate insulin secretion, it rarely causes hypoglycaemia when taken alone. Nausea and diarrhoea are common at first, but can be lessened by taking the tablets with food and raising the dose gradually."
    - "SGLT2 inhibitors lower blood sugar by preventing the kidneys from reabsorbing filtered glucose, which is then lost in the urine. They are often added to metformin in people who also have heart failure or chronic kidney disease. Modest weight loss and a small fall in blood pressure are typical, while the most frequent unwanted effect is genital thrush, which generally responds to standard treatment."
  supported:
    - "Metformin lowers blood sugar mainly by reducing the amount of glucose the liver releases and also by making muscle more sensitive to insulin."
    - "Because metformin does not stimulate insulin secretion, it rarely causes hypoglycaemia when taken on its own."
    - "Having the tablets at mealtimes and building up the dose slowly can ease the stomach upset that many people get early on."
  unsupported:
    - "Metformin activates the enzyme AMPK, which reduces the amount of glucose released by the liver."
    - "Metformin never causes hypoglycaemia, even when it is combined with other diabetes medicines."
    - "Metformin also prevents the kidneys from reabsorbing filtered glucose, so that excess sugar is lost in the urine."
- query: "How many days of bereavement leave do I get?"
  passages:
    - "Full-time employees accrue 25 days of annual leave per calendar year in addition to public holidays, and part-time staff receive a proportionate amount. Requests should be entered in the HR portal at least two weeks in advance. Up to five unused days may be carried into the following year, but they lapse if they have not been taken by 31 March."
    - "Employees who need to deal with an unexpected problem involving a dependant, such as a child's illness or the breakdown of care arrangements, may take up to three paid days of emergency leave in any twelve-month period. They should tell their line manager as soon as is reasonably practicable. It is not intended for planned appointments, for which annual leave or flexible hours should be used."
    - "If you are too unwell to work, telephone your manager before 9:30 on the first day of absence. You may certify your own sickness for up to seven calendar days, after which a doctor's note is required. Staff who have completed probation receive full pay for the first eight weeks of sickness in a rolling year and half pay for a further eight."
  supported:
    - "Employees may take up to three paid days of emergency leave in a twelve-month period for unexpected problems involving a dependant."
    - "Full-time employees accrue 25 days of annual leave a year, and requests should go into the HR portal at least two weeks ahead."
    - "A doctor's note is required once a sickness absence goes beyond seven calendar days."
  unsupported:
    - "You are entitled to three paid days of bereavement leave in any twelve-month period."
    - "Bereavement leave covers the death of a spouse, parent, child or sibling and can be extended at your line manager's discretion."
    - "Up to five unused days of annual leave may be carried into the following year and taken at any time before 30 June."
- query: "What causes the seasons on Mars?"
  passages:
    - "Mars has seasons because its axis is tilted by about 25 degrees, only slightly more than that of the Earth. Since a Martian year lasts 687 Earth days, each of them is nearly twice as long as its terrestrial counterpart. The planet's orbit is also markedly elliptical, and it passes closest to the Sun during southern summer, which is therefore shorter and warmer than summer in the north."
    - "Both Martian poles have permanent caps composed largely of water ice. During each pole's winter, when it lies in continuous darkness, carbon dioxide freezes out of the air and settles on the surface, returning to gas in spring. So much of the atmosphere takes part in this cycle that the surface pressure measured by landers varies by about a quarter over the year."
    - "Venus, by contrast, has almost no seasonal variation. Its axis lies within three degrees of the perpendicular to its orbit, which is the most nearly circular of any planet, and its dense carbon dioxide atmosphere spreads heat so effectively that the surface remains at around 465 degrees Celsius by day and by night, at the poles as well as at the equator."
  supported:
    - "The seasons on Mars are caused by the tilt of its axis, which is about 25 degrees."
    - "Southern summer is shorter and warmer than northern summer because Mars is closest to the Sun at that point in its elliptical orbit."
    - "In the polar winter, carbon dioxide freezes out of the Martian air, and this cycle makes surface pressure vary by about a quarter over the year."
  unsupported:
    - "Mars has seasons because its axis is tilted by about 25 degrees, slightly less than that of the Earth."
    - "Mars passes closest to the Sun during southern summer, when the extra heating often sets off planet-wide dust storms."
    - "The permanent caps at both Martian poles are composed largely of frozen carbon dioxide."
- query: "How do I restore a deleted file in the team drive?"
  passages:
    - "Files deleted from a personal drive are moved to your own Bin, where they stay for 30 days and continue to count towards your storage quota. Only you can see them there. To free the space immediately, open the Bin and choose Empty now, bearing in mind that neither you nor your administrator will be able to recover anything afterwards."
    - "Each team drive has a shared Bin that holds deleted items for 90 days. Any member with the Editor or Manager role can open it from the left sidebar, select a file and click Restore, which returns it to its original folder with its comments and sharing settings intact. If that folder no longer exists, the file is placed at the top level of the drive."
    - "Version history lets you undo changes to a file without restoring it from the Bin. Right-click the file, choose Versions and pick the one you want; it becomes the current version, while the one it replaces is kept in the list. We retain the latest 100 versions on Business plans and the latest 25 on Starter plans, not counting any that you have pinned."
    - "When a Manager deletes an entire team drive, its members lose access at once and all public links to its contents stop working. A workspace administrator can bring it back from the admin console within 25 days. Members are not notified of the restoration, and desktop clients will need to download the drive again, which may take several hours for large collections."
  supported:
    - "To restore a deleted file, open the team drive's shared Bin from the left sidebar, select the file and click Restore."
    - "Editors and Managers have about three months to get a file back after it is removed from a team drive."
    - "The file returns to its original folder with its comments and sharing settings intact, or to the drive's top level if that folder is gone."
  unsupported:
    - "Deleted team drive files stay in the shared Bin for 30 days."
    - "Any member of the team drive, whatever their role, can open the shared Bin and restore a file."
    - "If the 90 days have passed, you can contact support, who can usually recover the file from a backup."
- query: "When is a player offside in football?"
  passages:
    - "A player is in an offside position if any part of the head, body or feet is in the opponents' half and nearer to their goal line than both the ball and the second-last opponent. Hands and arms are not considered. Being there is not in itself an offence: the player is penalised only on becoming involved in active play after a team-mate has played the ball."
    - "No offside offence is committed by a player who receives the ball directly from a goal kick, a throw-in or a corner kick. When an offence does occur, the referee awards an indirect free kick to the opposing team at the place where it happened. Assistant referees signal by raising the flag, though they may delay doing so when a clear scoring chance is developing."
    - "In ice hockey, offside is judged at the blue line rather than by the position of the defenders. An attacker whose skates have both completely crossed it before the puck is offside, and play is stopped for a face-off, normally in the neutral zone. Under the delayed offside rule, the linesman lets play continue if the attackers leave the zone without touching the puck."
  supported:
    - "A player is in an offside position when in the opponents' half and nearer their goal line than both the ball and the second-last opponent."
    - "Merely standing offside is allowed, since the referee only punishes a player who then takes an active part in the move."
    - "Players cannot commit an offside offence when receiving the ball directly from a goal kick, throw-in or corner kick."
  unsupported:
    - "There is no offside offence when a player receives the ball directly from a goal kick, a free kick, a throw-in or a corner."
    - "When an offside offence occurs, the referee awards a direct free kick to the opposing team."
    - "The offside rule exists to stop attackers from waiting near the opponents' goal for long passes."
- query: "What is the penalty for withdrawing early from a 12-month certificate of deposit?"
  passages:
    - "Our certificates of deposit pay a fixed rate for terms ranging from three months to five years and require a minimum opening balance of $1,000. If you withdraw principal before maturity, we charge 90 days of simple interest on terms of twelve months or less and 180 days on longer terms. Where the interest earned so far does not cover the charge, the remainder is taken from principal."
    - "The Flex Certificate has an eleven-month term and allows you to withdraw the entire balance without penalty at any time after the first seven days. Partial withdrawals are not permitted. It requires an opening deposit of $5,000, and its rate, though fixed, is generally somewhat lower than the one offered on a standard certificate of comparable length opened on the same day."
    - "We will write to you about 30 days before a certificate matures. From the maturity date you have a grace period of ten calendar days in which to add funds, change the term or close the account without charge. If we do not hear from you, it renews automatically for the same term at the rate then in effect, which may be lower than your original rate."
  supported:
    - "The penalty for withdrawing early from a 12-month certificate of deposit is 90 days of simple interest."
    - "You could get back less than you put in, because any part of the charge not covered by earned interest comes out of your principal."
    - "The eleven-month Flex Certificate lets you withdraw the entire balance without penalty after the first seven days, but it requires a $5,000 opening deposit."
  unsupported:
    - "Withdrawing principal early from a 12-month certificate costs 180 days of simple interest."
    - "The bank waives the early withdrawal penalty if the account holder dies or is declared legally incompetent."
    - "The Flex Certificate allows penalty-free withdrawals after seven days and generally pays a higher rate than a comparable standard certificate."
- query: "Why is the Atacama Desert so dry?"
  passages:
    - "The Namib stretches for some 2,000 kilometres along the Atlantic coast of southern Africa and may be the oldest desert in the world. The cold Benguela Current suppresses rainfall but produces frequent fog, on which many of its animals depend; certain beetles climb the dunes at dawn and tilt their bodies so that the droplets condensing on them run down to the mouth."
    - "The Atacama of northern Chile owes its extreme aridity to several factors acting together. To the east, the Andes block moist air arriving from the Amazon basin, while offshore the cold Humboldt Current chills the lowest layer of the atmosphere, creating an inversion that prevents rain clouds from rising. A persistent belt of high pressure adds to the effect, and some weather stations have gone years without measurable rain."
    - "Northern Chile was the world's main source of sodium nitrate until synthetic fertilisers undercut it after the First World War, leaving dozens of mining towns abandoned in the desert. Copper has since become the mainstay of the regional economy, and lithium is extracted from brine beneath the salt flats, a process whose heavy use of water has led to disputes with nearby communities."
  supported:
    - "The Atacama is so dry partly because the Andes block moist air arriving from the Amazon basin to the east."
    - "The cold Humboldt Current chills the lowest layer of the atmosphere, creating an inversion that stops rain clouds from rising."
    - "Mountains, a chilly ocean current and lasting high pressure combine to keep rain away from the Atacama, in some places for years on end."
  unsupported:
    - "Offshore from the Atacama, the cold Benguela Current suppresses rainfall but produces frequent fog."
    - "The Atacama is the driest non-polar desert on Earth, and some weather stations there have gone years without measurable rain."
    - "Lithium extraction from beneath the salt flats is one of the main causes of the Atacama's extreme aridity."
- query: "Can I bring my dog on the overnight ferry?"
  passages:
    - "Cabins are compulsory on all overnight sailings and are available with two or four berths, each with its own shower and toilet. Bed linen and towels are provided. Six cabins on deck 7 have been adapted for wheelchair users, and because they cannot be reserved online, passengers who need one should call our contact centre at least 48 hours before departure."
    - "Foot passengers must check in no later than 60 minutes before the overnight departure, and those travelling with a vehicle no later than 90 minutes. The car decks are locked once the ship has left port and cannot be visited during the crossing, so take everything you will need, including medication, with you. Car alarms should be switched off, as the ship's movement may trigger them."
    - "Bicycles are carried free of charge but must be added to the booking, since space is limited to forty per sailing. Cyclists board through the vehicle lanes and secure their own machines to the racks provided. Electric bicycles are accepted if the battery is undamaged and remains attached to the frame, although charging them anywhere on board is strictly prohibited."
  supported:
    - "Cabins are compulsory on overnight sailings and come with two or four berths."
    - "The car decks are locked once the ship leaves port, so passengers should take everything they need for the crossing with them."
    - "Check-in for the overnight ferry closes 60 minutes before departure for foot passengers and 90 minutes before for those with a vehicle."
  unsupported:
    - "Yes, dogs are carried free of charge on the overnight ferry, but they must be added to the booking."
    - "Six pet-friendly cabins are available on deck 7 and can be reserved by calling the contact centre at least 48 hours before departure."
    - "Dogs must stay in your vehicle for the whole crossing, since the car decks are locked once the ship has left port."
- query: "How long does my landlord have to return my security deposit?"
  passages:
    - "Within 21 days after the tenant has moved out and returned the keys, the landlord must either refund the security deposit in full or send an itemised statement of deductions together with the balance. Deductions may be made for unpaid rent and for damage beyond ordinary wear and tear. A landlord who withholds money in bad faith may be ordered to pay up to twice the deposit as damages."
    - "A holding deposit is paid to reserve a dwelling while the applicant's references are checked, and it may not exceed one week's rent. If the landlord decides not to proceed, it must be repaid within seven days. It may be retained where the applicant withdraws or has supplied false information, provided that the reason is given to the applicant in writing."
    - "Commercial leases are not subject to the residential deposit rules, and the parties are free to agree on the amount and on the conditions for its release. Where the lease is silent, the landlord has 60 days from recovering the premises to account for it. Business tenants frequently offer a bank guarantee instead, so as to avoid tying up working capital."
  supported:
    - "Your landlord has 21 days after you move out and return the keys to refund the deposit or send an itemised statement with the balance."
    - "Landlords may make deductions for unpaid rent and for damage that goes beyond ordinary wear and tear."
    - "Keeping the money in bad faith can cost a landlord as much as double the deposit in damages."
  unsupported:
    - "A landlord who misses the 21-day deadline for any reason must automatically pay you twice the deposit."
    - "Deductions may be made for unpaid rent, outstanding utility bills, replacement locks and damage beyond ordinary wear and tear."
    - "Your landlord must repay the security deposit within seven days of your moving out."
- query: "How do I descale the espresso machine?"
  passages:
    - "When the orange light flashes, the machine needs descaling. Remove the water filter, empty one sachet of descaler into the tank and fill it with lukewarm water to the MAX line. Place a container of at least 1.5 litres under the spout, then hold both cup buttons for five seconds to start the programme, which takes about 25 minutes. Do not use vinegar, as it can damage the seals."
    - "The brew unit should be cleaned weekly. Switch the machine off, open the side door and press the two red tabs to slide it out, then rinse it under warm running water without detergent and let it dry in the air. It must not be put in the dishwasher, which would strip the grease from its moving parts and cause it to jam."
    - "After descaling, rinse the tank thoroughly, refill it with fresh water and press the steam button to flush the circuit. The orange light goes out when this is complete, and the water filter can then be refitted. How often the machine asks for descaling depends on the water hardness that you selected during setup; using a filter roughly doubles the interval."
  supported:
    - "Remove the water filter, add one sachet of descaler to the tank and fill it to the MAX line with lukewarm water."
    - "Hold both cup buttons for five seconds to start the roughly 25-minute programme, and afterwards flush the circuit with fresh water by pressing the steam button."
    - "Avoid vinegar because it can damage the seals."
  unsupported:
    - "To start the descaling programme, hold the steam button for five seconds with a container under the spout."
    - "Using vinegar will void your warranty, as it can damage the machine's seals."
    - "The machine should be descaled every three months, or monthly if you live in a hard-water area."
- query: "What did the Peace of Westphalia establish?"
  passages:
    - "The Peace of Augsburg of 1555 allowed each prince of the Holy Roman Empire to choose either Catholicism or Lutheranism for his territory, and gave subjects who disagreed the right to emigrate. It kept an uneasy peace for some sixty years, but it made no provision for Calvinists, whose growing numbers among the ruling houses became a persistent source of tension."
    - "Signed in Osnabrück and Münster in 1648, the treaties known as the Peace of Westphalia ended the Thirty Years' War. They extended legal recognition to Calvinism and confirmed the right of the imperial estates to make alliances with foreign powers, so long as these were not directed against the emperor. Sweden obtained Western Pomerania, while France was confirmed in its possession of Metz, Toul and Verdun."
    - "Fighting between France and Spain continued for another eleven years, until the Treaty of the Pyrenees was concluded in 1659 on an island in the Bidasoa river. Under its terms France gained Roussillon and most of Artois, and Louis XIV was to marry Maria Theresa, the daughter of Philip IV, who renounced her claim to the Spanish throne in return for a dowry that was never paid."
  supported:
    - "The Peace of Westphalia, signed in Osnabrück and Münster in 1648, ended the Thirty Years' War."
    - "Westphalia gave legal recognition to Calvinism, for which the 1555 Peace of Augsburg had made no provision."
    - "The imperial estates could ally with foreign powers, provided the alliances were not aimed at the emperor."
  unsupported:
    - "Under the Peace of Westphalia, France gained Roussillon and most of Artois, while Sweden obtained Western Pomerania."
    - "The treaties ended the Thirty Years' War and formally recognised the independence of the Swiss Confederation."
    - "The Peace of Westphalia brought all fighting between the European powers to an end in 1648."
- query: "What happens when I exceed the API rate limit?"
  passages:
    - "Each API key may make 600 requests per minute on the Standard plan and 3,000 on the Enterprise plan. Requests over the limit are rejected with status 429 and are not billed. The response carries a Retry-After header giving the number of seconds to wait, and clients that repeatedly ignore it may have their key suspended for up to an hour."
    - "Webhook deliveries do not count towards your rate limit. If your endpoint fails to return a 2xx status within ten seconds, we retry the delivery with exponential backoff for up to three days, after which the endpoint is disabled and the account owner is notified by email. Events may arrive out of order, so handlers should rely on the timestamp in the payload."
    - "The bulk export endpoint is intended for jobs that would otherwise need thousands of paginated requests. It returns status 202 together with a job identifier, which you can poll until a download link appears. Only two exports may run at once for each account, and the resulting files, which are compressed with gzip, are deleted 48 hours after they are created."
  supported:
    - "When you exceed the rate limit, your requests are rejected with status 429 and are not billed."
    - "The Retry-After header tells you how many seconds to wait, and repeatedly ignoring it may get your key suspended for up to an hour."
    - "Each key is limited to 600 requests per minute on Standard and 3,000 on Enterprise, and webhook deliveries do not count towards this."
  unsupported:
    - "Requests over the rate limit are retried automatically with exponential backoff for up to three days."
    - "The response carries a Retry-After header giving the number of milliseconds to wait."
    - "Enterprise customers can ask their account manager to raise the limit above 3,000 requests per minute."
- query: "How long do emperor penguins live?"
  passages:
    - "The emperor penguin is the largest living penguin, standing about 1.1 metres tall, and it breeds on sea ice during the Antarctic winter. After laying a single egg, the female returns to the ocean to feed, leaving the male to incubate it on his feet for roughly two months. He eats nothing during this time and conserves heat by huddling with thousands of others."
    - "King penguins, the second largest species, nest on subantarctic islands such as South Georgia, where they can live for more than twenty-five years. Raising a chick takes them over a year, so that a pair breeds successfully at most twice in three seasons. The young are covered in thick brown down and look so unlike their parents that early sailors took them for a different bird."
    - "Satellite surveys, which locate emperor colonies by the stains they leave on the ice, have identified more than sixty around the continent. Because the chicks do not acquire waterproof feathers until midsummer, they are likely to drown if the ice breaks up early. This happened in 2022 in the Bellingshausen Sea, where four of five monitored colonies appear to have lost all their young."
  supported:
    - "King penguins, the second largest species, can live for more than twenty-five years."
    - "Male emperor penguins incubate a single egg on their feet for roughly two months without eating."
    - "An early break-up of the ice can be fatal for emperor chicks, whose plumage does not keep out water before midsummer."
  unsupported:
    - "Emperor penguins typically live for about twenty years in the wild."
    - "As the largest living penguin, the emperor also outlives the king penguin and every other species."
    - "After the single egg is laid, the male emperor returns to the ocean to feed while the female incubates it for roughly two months."
- query: "How do I get a resident parking permit?"
  passages:
    - "Residents of a controlled parking zone can apply for a permit online by uploading proof of address dated within the last three months and the vehicle's registration document. The first permit in a household costs £95 a year and the second £180; no more than two are issued. Permits are digital, so there is nothing to display, and applications are normally decided within five working days."
    - "Visitor vouchers allow guests to park in residents' bays and cost £2.50 for a day. Each household may buy up to 120 a year, whether or not anyone living there owns a car, and residents over 70 receive their first thirty free. A voucher must be activated by app or telephone before the vehicle is left, as it cannot be backdated."
    - "Businesses based within a controlled zone may hold up to three permits for vehicles that are essential to their operation, at £420 each per year. Commuting is not regarded as essential use. Applicants must supply a current business rates bill and evidence of commercial insurance, and they should allow fifteen working days, since an officer may need to visit the premises."
  supported:
    - "You can apply online by uploading your vehicle's registration document and proof of address dated within the last three months."
    - "A household can have at most two resident permits, costing £95 a year for the first and £180 for the second."
    - "Expect a decision within about a working week, and you will not need to put anything in your windscreen."
  unsupported:
    - "Residents over 70 receive their first parking permit free of charge."
    - "To apply, upload proof of address, your driving licence, an insurance certificate and the vehicle's registration document."
    - "Applications are normally decided within five working days, after which a paper permit is posted for you to display."
- query: "What is the difference between an ETF and a mutual fund?"
  passages:
    - "An exchange-traded fund holds a basket of securities, but its shares are bought and sold on a stock exchange throughout the day at prices that may differ slightly from the value of its holdings. Investors need a brokerage account and pay a spread between the buying and selling price. Most such funds track an index, although the number of actively managed ones has been growing."
    - "Orders for a mutual fund are placed with the fund company and executed once a day, at the net asset value calculated after the market closes. Many funds set a minimum initial investment. When redemptions force the manager to sell holdings at a profit, the resulting capital gains are distributed to the remaining shareholders, who may owe tax on them even though they sold nothing themselves."
    - "Closed-end funds raise a fixed amount of capital in a public offering and do not ordinarily redeem their shares, which afterwards trade on an exchange, often at a substantial discount to net asset value. Since their managers never have to meet withdrawals, they are well suited to illiquid assets, and many borrow in order to increase the income they pay out."
  supported:
    - "ETF shares trade on an exchange throughout the day, whereas mutual fund orders are executed once a day at net asset value."
    - "Mutual fund shareholders may owe tax on distributed capital gains even if they have not sold anything themselves."
    - "Most ETFs track an index, though actively managed ones are growing in number."
  unsupported:
    - "ETFs generally have lower expense ratios than mutual funds because most of them track an index."
    - "ETF shares often trade at a substantial discount to net asset value, and many ETFs borrow to increase their income."
    - "All mutual funds require a minimum initial investment, which is usually between $1,000 and $3,000."
- query: "Why did the Tacoma Narrows Bridge collapse?"
  passages:
    - "The first Tacoma Narrows Bridge opened in July 1940 and collapsed on 7 November of the same year in a wind of about 40 miles per hour. Its unusually narrow deck was stiffened by shallow plate girders instead of open trusses, which left it very flexible and forced the air to pass around it. Engineers now attribute the failure to aeroelastic flutter, a twisting motion that drew ever more energy from the wind."
    - "The Tay Bridge in Scotland fell during a violent gale in December 1879, taking with it a passenger train and everyone on board. The inquiry found that its designer had made almost no allowance for wind pressure and that the cast-iron columns had been badly made and poorly maintained. The stumps of its piers can still be seen beside the replacement."
    - "A new crossing of the Narrows was completed in 1950, with a wider deck, deep open trusses and slots in the roadway to let air through. Its design had been tested on scale models in a wind tunnel at the University of Washington, a practice that afterwards became standard for long suspension bridges. A parallel span was added in 2007 to relieve congestion."
  supported:
    - "Engineers attribute the collapse to aeroelastic flutter, a twisting motion that drew more and more energy from the wind."
    - "The bridge's narrow deck was very flexible because it was stiffened with shallow plate girders rather than open trusses."
    - "The original bridge lasted only about four months before a wind of roughly 40 miles per hour brought it down."
  unsupported:
    - "Nicknamed Galloping Gertie, the bridge collapsed on 7 November 1940 in a wind of about 40 miles per hour."
    - "An inquiry found that the Tacoma Narrows Bridge's cast-iron columns had been badly made and poorly maintained."
    - "The replacement crossing, with a wider deck and deep open trusses, was completed in 1946."
- query: "How should I prepare for a colonoscopy?"
  passages:
    - "For two days before your colonoscopy, eat only low-fibre foods such as white bread, eggs and plain chicken. From noon on the day before, take clear fluids only, avoiding anything red or purple. Drink the first sachet of laxative at 6 pm that evening and the second five hours before your appointment. Iron tablets should be stopped a week beforehand, as they coat the bowel and obscure the view."
    - "A gastroscopy examines the gullet and stomach and usually takes less than ten minutes. No laxative is needed, but you must not eat for six hours beforehand, although sips of water are allowed until two hours before. Many patients choose a numbing throat spray rather than sedation, in which case they can drive themselves home and return to work the same day."
    - "If you have sedation for any endoscopic procedure, a responsible adult must collect you from the unit and stay with you overnight. You must not drive, drink alcohol or sign legal documents for 24 hours. Patients who take anticoagulants or medicines for diabetes should telephone the unit as soon as they receive their appointment, and should not stop them without advice."
  supported:
    - "Eat only low-fibre foods for two days before the colonoscopy, and switch to clear fluids from noon on the day before."
    - "Stop iron tablets a week beforehand because they coat the bowel and obscure the view."
    - "If you are sedated, you will need an adult to collect you and stay overnight, and you must not drive for 24 hours."
  unsupported:
    - "Anticoagulants and iron tablets should both be stopped a week before your colonoscopy."
    - "Avoid red or purple drinks because the dye can be mistaken for blood during the examination."
    - "Drink the first sachet of laxative at 6 pm the evening before and the second two hours before your appointment."
- query: "Does the Home 500 broadband plan include a static IP address?"
  passages:
    - "Home 500 provides average download speeds of 500 Mbps and uploads of 70 Mbps for £38 a month on an 18-month contract. It includes a dual-band router and unlimited data, and standard installation is free. If your speed stays below the guaranteed minimum for three consecutive days and we cannot fix it within a month, you may leave without paying a termination charge."
    - "Business 500 is designed for offices of up to twenty people and offers the same speed in both directions. It costs £65 a month excluding VAT and comes with a mobile backup connection that takes over automatically if the fibre fails. Faults reported to our business desk, which is staffed around the clock, are repaired by the end of the next working day."
    - "To change your router's settings, connect to your home network and type the IP address printed on its base into a browser. After signing in with the administrator password you can rename the wireless network, set up guest access or schedule times when particular devices are blocked. Holding the reset button for ten seconds erases these changes and restores the factory defaults."
  supported:
    - "Home 500 costs £38 a month on an 18-month contract and includes a dual-band router and unlimited data."
    - "Business 500 comes with a mobile backup connection that takes over automatically if the fibre fails."
    - "You can reach the router's settings by typing the IP address printed on its base into a browser while on your home network."
  unsupported:
    - "Home 500 does not include a static IP address, but you can get one by upgrading to Business 500."
    - "A static IP address can be added to Home 500 for an extra £5 a month."
    - "Home 500 offers 500 Mbps in both directions, with unlimited data and free standard installation."
- query: "How does a heat pump work in cold weather?"
  passages:
    - "An air-source heat pump draws warmth from outdoor air by passing it over a coil of refrigerant that is colder still. The refrigerant evaporates, is compressed until it is hot, and gives up its heat indoors. Efficiency falls as the temperature drops, from about four units of heat per unit of electricity in mild weather to about two at minus 15 degrees Celsius, and the unit must occasionally reverse to melt frost from the coil."
    - "Ground-source systems circulate water and antifreeze through pipes buried in trenches or boreholes, where the temperature stays close to 10 degrees Celsius throughout the year. Their performance therefore varies little with the weather and they need no defrost cycle, but the excavation makes them roughly twice as expensive to install, and many urban plots are too small or inaccessible for the drilling equipment."
    - "A condensing gas boiler recovers additional heat by cooling its exhaust until the water vapour in it turns to liquid, which allows it to reach efficiencies above 90 percent. It does so only when the water returning from the radiators is below about 55 degrees. In cold weather the external pipe that drains the condensate can freeze, causing the boiler to shut down."
  supported:
    - "An air-source heat pump extracts warmth from outdoor air using an even colder refrigerant, which is then compressed and releases its heat indoors."
    - "Even at minus 15 degrees Celsius, an air-source unit delivers roughly twice as much heat as the electricity it uses."
    - "Ground-source systems are little affected by the weather, but excavation makes them about twice as expensive to install."
  unsupported:
    - "Air-source heat pumps keep producing about four units of heat per unit of electricity at minus 15 degrees Celsius."
    - "In very cold weather, a backup electric resistance heater switches on to supplement the heat pump."
    - "Ground-source systems need no defrost cycle and last twice as long, since their pipes are protected underground."
- query: "What is the baggage allowance on an Economy Light fare?"
  passages:
    - "Economy Standard fares include one cabin bag, one personal item and one checked bag of up to 23 kg. Seats may be chosen free of charge once check-in opens, and the date of travel can be changed for a fee of €50 plus any difference in fare. Silver and Gold members of our loyalty programme may check a second bag at no extra cost."
    - "Passengers travelling on an Economy Light fare may bring one personal item measuring no more than 40 × 30 × 15 cm, which must fit under the seat in front, and one cabin bag of up to 8 kg. Checked baggage is not included. It can be added online for €30 per bag until three hours before departure, or bought at the airport for €55."
    - "Skis, golf clubs and bicycles are treated as special baggage and must be registered at least 24 hours before the flight, whatever the fare. No single piece may weigh more than 32 kg. Families travelling with an infant can check a pushchair and a car seat without charge, and may keep the pushchair with them as far as the boarding gate."
  supported:
    - "Economy Light allows one under-seat personal item and one cabin bag of up to 8 kg, but no checked baggage."
    - "Paying for a hold bag on the website is cheaper than leaving it until the airport, at €30 instead of €55."
    - "Families with an infant can check a pushchair and a car seat free of charge."
  unsupported:
    - "The baggage allowance on an Economy Light fare is one cabin bag, one personal item and one checked bag of up to 23 kg."
    - "Checked baggage can be added online for €30 per bag until one hour before departure."
    - "Cabin bags weighing more than 8 kg will be taken at the gate and placed in the hold for €55."
- query: "Who deciphered Linear B?"
  passages:
    - "Linear A was used on Crete from about 1800 to 1450 BC, chiefly for administrative records and religious dedications. Although it shares many signs with the later script, so that its words can be approximately pronounced, the language behind them has not been identified. The surviving texts are few and mostly very short, and no bilingual inscription has ever been found."
    - "Linear B was deciphered in 1952 by Michael Ventris, an English architect who had been fascinated by it since his schooldays. Building on the work of Alice Kober, who had shown that its words changed their endings in regular patterns, he arranged the signs in a grid and tested Cretan place names against them. To his own surprise the language proved to be an early form of Greek."
    - "Arthur Evans began excavating Knossos in 1900 and soon uncovered thousands of clay tablets, which had been accidentally baked by the fire that destroyed the palace. He distinguished and named the scripts but published only a fraction of the material before his death in 1941. Convinced that the Minoans had dominated the mainland, he rejected any suggestion that the tablets might be Greek."
  supported:
    - "Linear B was deciphered in 1952 by the English architect Michael Ventris."
    - "Ventris built on the work of Alice Kober, who had shown that Linear B words changed their endings in regular patterns."
    - "The language of Linear B turned out to be an early form of Greek, a possibility that Arthur Evans had rejected for the Knossos tablets."
  unsupported:
    - "Michael Ventris deciphered Linear B in 1952 with help from the Cambridge philologist John Chadwick."
    - "Alice Kober built on Ventris's grid of signs to show that the words changed their endings in regular patterns."
    - "Ventris had expected all along that the language would prove to be an early form of Greek."
- query: "What can I claim for meals on a business trip?"
  passages:
    - "Employees who are away overnight on company business may claim the actual cost of meals up to $70 a day for domestic travel and $95 a day abroad, including tips. Itemised receipts are required for anything over $15. Alcohol is not reimbursable, and where a meal is provided by a hotel or conference, the daily limit is reduced by $20 for each one."
    - "Meals with clients are treated as business entertainment rather than as travel expenses and need the prior approval of a department head. Spending should not exceed $120 per person, which may include a moderate amount of wine or beer. The most senior employee present must pay the bill and record the name and organisation of every guest, along with the purpose of the meeting."
    - "All claims must be submitted through the expenses system within 30 days of the end of the trip. Once your manager has approved them, they are paid with the next monthly salary. Amounts in foreign currency are converted at the rate shown on your card statement or, for cash payments, at the rate published by the finance team for that month."
  supported:
    - "On overnight business trips you can claim actual meal costs of up to $70 a day domestically and $95 a day abroad, including tips."
    - "Itemised receipts are required for anything over $15, and claims must be submitted within 30 days of the end of the trip."
    - "Each meal that your hotel or conference supplies takes $20 off that day's cap."
  unsupported:
    - "Employees receive a flat allowance of $70 a day for domestic travel, regardless of what they actually spend on meals."
    - "Your daily travel meal limit may include a moderate amount of wine or beer."
    - "Claims must be submitted within 30 days of the trip, and late ones need written approval from the finance director."
- query: "How many people died in the 1755 Lisbon earthquake?"
  passages:
    - "The earthquake struck Lisbon on the morning of 1 November 1755, when many of its inhabitants were at church for All Saints' Day. About forty minutes later a tsunami swept over the waterfront, where survivors had gathered to escape falling masonry, and fires then burned for several days. The royal palace, with its library and archives, was among the buildings that were lost."
    - "Reconstruction was directed by the king's minister, later the Marquis of Pombal, who had the ruined lower town cleared and laid out as a grid of broad streets. Its new buildings contained a flexible timber cage intended to withstand shaking. He also sent a questionnaire to every parish asking about the duration and effects of the tremor, the replies to which are still studied by seismologists."
    - "The Messina earthquake of December 1908 killed at least 75,000 people on both sides of the strait between Sicily and Calabria. It came before dawn, when most were asleep in houses with heavy roofs and weak walls, and was followed within minutes by a tsunami. Russian and British warships that happened to be nearby were among the first to bring help."
  supported:
    - "The earthquake struck Lisbon on the morning of 1 November 1755 and was followed by a tsunami and several days of fires."
    - "Survivors who had gathered on Lisbon's waterfront to escape falling masonry were hit by a tsunami about forty minutes after the earthquake."
    - "The 1908 Messina earthquake killed at least 75,000 people in Sicily and Calabria."
  unsupported:
    - "The 1755 Lisbon earthquake killed at least 75,000 people, many of whom were at church for All Saints' Day."
    - "Historians generally put the death toll in Lisbon at between 30,000 and 50,000."
    - "Pombal sent a questionnaire to every parish, and the replies showed that fire had killed more people than the tremor."
- query: "What's the difference between git merge and git rebase?"
  passages:
    - "Merging joins two lines of development by creating a new commit that has the tips of both as its parents. Existing commits are left untouched, so the history shows exactly when the branches diverged and came together. If the current branch has no commits of its own since the split, Git by default simply moves its pointer forward, which is known as a fast-forward."
    - "Rebasing takes the commits on your branch and replays them one at a time on top of another, producing a linear history. The replayed commits receive new hashes, and conflicts may have to be resolved at each step. For this reason you should avoid rebasing a branch that others have already pulled, since their copies will no longer match yours and the work may end up duplicated."
    - "Cherry-picking applies the change introduced by a single commit to the current branch without bringing along the rest of its history. It is commonly used to carry a bug fix back to a maintenance release. With the -x option, Git appends a line to the message recording which commit it was taken from, making the origin easier to trace afterwards."
  supported:
    - "Merging creates a new commit and leaves existing ones untouched, while rebasing replays your commits on top of another branch to give a linear history."
    - "You should avoid rebasing a branch that others have already pulled, because their copies will no longer match yours."
    - "During a rebase you might have to sort out clashing changes repeatedly, as each commit is reapplied in turn."
  unsupported:
    - "Rebasing preserves the original commit hashes, whereas merging gives existing commits new ones."
    - "Interactive rebasing also lets you squash, reorder or edit commits before they are replayed on top of another branch."
    - "Git merge always creates a new commit, even if the current branch has no commits of its own since the split."
- query: "How do you win the green jersey in the Tour de France?"
  passages:
    - "The yellow jersey is worn by the rider with the lowest cumulative time and has been awarded since 1919, its colour matching the paper on which the organising newspaper was printed. Because the largest gaps open in the mountains and in time trials, its contenders tend to spend the flat stages sheltering behind their team-mates and trying to keep clear of crashes."
    - "The green jersey goes to the leader of the points classification, introduced in 1953 for the race's fiftieth anniversary. Points are awarded to the first fifteen riders at each stage finish and at an intermediate sprint along the route. Flat stages carry more of them than mountain stages, so the competition usually favours sprinters, although they must still complete every stage within the time limit. Peter Sagan has won it a record seven times."
    - "The best climber wears a white jersey with red polka dots, first seen in 1975. Points for this classification are given at the summits of designated climbs, which are graded by length and steepness from fourth category up to those considered beyond categorisation. A plain white jersey is reserved for the best-placed young rider in the overall standings, and is decided on time."
  supported:
    - "The green jersey goes to the leader of the points classification, with points awarded at stage finishes and intermediate sprints."
    - "Sprinters usually have the advantage because flat stages carry more points than mountain stages."
    - "No rider has taken the points competition more often than Peter Sagan, who has seven wins."
  unsupported:
    - "Points towards the green jersey are given at the summits of designated climbs, graded by length and steepness."
    - "The winner of a flat stage earns 50 points, compared with 20 for the winner of a mountain stage."
    - "The points classification was introduced in 1975 to mark the race's fiftieth anniversary."
- query: "Does my home insurance cover a burst pipe?"
  passages:
    - "We cover loss or damage caused by water escaping suddenly from fixed pipes, tanks or household appliances, subject to an excess of £350. We will also pay up to £5,000 for locating the leak, including removing and replacing floors or walls. We do not pay to repair the pipe itself unless it burst through freezing, and no cover applies once the home has been unoccupied for more than 60 consecutive days."
    - "Flood means water entering the home from outside at ground level or below, for example from a river that has burst its banks. Claims for it carry an excess of £500. Damage to fences, gates and hedges is excluded, as is damage resulting from a gradual rise in the water table. If the home cannot be lived in, we will arrange alternative accommodation."
    - "Home Emergency is an optional extra that gives you access to a 24-hour helpline and pays up to £1,000 for a tradesperson to make a temporary repair after a boiler breakdown, blocked drain or failure of the electricity supply. No excess is payable, and using it does not affect your no-claims discount. Boilers that are more than fifteen years old are not eligible."
  supported:
    - "Yes, damage caused by water escaping suddenly from fixed pipes is covered, subject to a £350 excess."
    - "The policy pays up to £5,000 to locate the leak, but it only pays to repair the pipe itself if it burst through freezing."
    - "Leaving the house empty for over 60 days in a row means you lose this protection against leaks."
  unsupported:
    - "A claim for water damage from a burst pipe carries an excess of £500."
    - "The insurer will pay up to £5,000 to repair the pipe itself, whatever caused it to burst."
    - "Water escaping suddenly from fixed pipes is covered, provided you report it within 48 hours and keep photographs of the damage."
- query: "Why do leaves change colour in autumn?"
  passages:
    - "As the days shorten, deciduous trees break down the chlorophyll in their leaves and withdraw its nitrogen for storage in the branches and roots. Its disappearance reveals yellow and orange carotenoids that were present all summer. Red colours have a different origin, for they come from anthocyanins, which are newly made in autumn and are most abundant when sunny days are followed by cool but frost-free nights."
    - "Most conifers keep their needles for several years, protected from drying out by a waxy coating and sunken pores. This allows them to photosynthesise whenever conditions permit, an advantage where the growing season is short. The larches are a well-known exception, turning golden and dropping all their needles each autumn, which helps them to survive the extreme winters of eastern Siberia."
    - "Yellowing of leaves during the growing season, known as chlorosis, usually points to a nutritional problem. When iron is lacking, as it often is for plants on chalky soil, the youngest leaves are affected first and their veins remain green. A shortage of nitrogen, on the other hand, shows first in the oldest leaves, because the plant moves what it has to new growth."
  supported:
    - "Leaves change colour in autumn as trees break down chlorophyll, revealing yellow and orange carotenoids that were there all summer."
    - "Red colours come from anthocyanins, which are newly made in autumn."
    - "A run of bright days and chilly nights without frost produces the most red pigment."
  unsupported:
    - "Red anthocyanins are present in the leaves all summer and only become visible once the chlorophyll disappears."
    - "Trees make anthocyanins in autumn to shield their leaves from strong sunlight and to deter insects."
    - "Autumn yellowing is caused by a lack of iron, which affects the youngest leaves first."
- query: "How much does it cost to replace a lost library card?"
  passages:
    - "Membership of the library is free to anyone who lives, works or studies in the county. You can join at any branch by showing one document with your name and address, and your card will be issued on the spot. Children under 16 need the signature of a parent or guardian, who accepts responsibility for whatever is borrowed on their card."
    - "If a book is lost or damaged beyond repair, you will be asked to pay its current replacement price plus an administration fee of £3. Should it turn up within six months, we will refund the price but not the fee. Overdue adult items are charged at 20p a day, up to a maximum of £6 each, and borrowing is suspended while you owe more than £15."
    - "Your card number and PIN give you access to e-books, audiobooks and online newspapers, and allow you to book a public computer for up to two hours a day. If you have forgotten the PIN, use the reset link on the catalogue page or ask at a branch. For security reasons our staff are unable to give it out over the telephone."
  supported:
    - "Library membership is free for anyone who lives, works or studies in the county."
    - "For a lost book, the library charges the current replacement price plus a £3 administration fee."
    - "A forgotten PIN can be reset through the link on the catalogue page, but staff cannot give it out by telephone."
  unsupported:
    - "Replacing a lost library card costs an administration fee of £3."
    - "Since membership is free, a replacement card will be issued on the spot at no charge."
    - "If a lost book turns up within six months, the library refunds both the price and the administration fee."
- query: "What qualifies an invention for a patent?"
  passages:
    - "To be patentable an invention must be new, involve an inventive step and be capable of industrial application. It is new only if it has not been made available to the public anywhere in the world before the filing date, including by the inventor. Discoveries, mathematical methods and purely aesthetic creations are excluded. Once granted, a patent can last for twenty years from filing, provided that annual renewal fees are paid."
    - "A registered design protects the appearance of a product, such as its shape, pattern or ornamentation, rather than the way it works. Registration is comparatively quick because the office does not search for earlier designs, and it can be renewed every five years up to a total of twenty-five. Designers have a twelve-month grace period in which to apply after first showing their work."
    - "Some businesses prefer to keep an invention as a trade secret, which requires no registration and lasts for as long as the information stays confidential. The owner must take reasonable steps to protect it, for instance through non-disclosure agreements. It offers no remedy, however, against a competitor who arrives at the same idea independently or works it out by examining a lawfully purchased product."
  supported:
    - "To qualify for a patent, an invention must be new, involve an inventive step and be capable of industrial application."
    - "Going public with your own idea before you file means it no longer counts as new."
    - "Discoveries, mathematical methods and purely aesthetic creations cannot be patented."
  unsupported:
    - "Inventors have a twelve-month grace period in which to apply for a patent after first showing their work."
    - "Discoveries, mathematical methods, medical treatments, plant varieties and purely aesthetic creations are excluded from patent protection."
    - "A patent can last for twenty years from the date it is granted, provided annual renewal fees are paid."
- query: "What did the city's report find about the new bus lanes?"
  passages:
    - "In the twelve months after bus lanes were introduced on Harbour Road, the average peak journey by bus fell from 34 to 26 minutes and boardings on the corridor rose by 14 percent. Car journeys along it took about three minutes longer. The authors caution that fares were capped during the same period, so that the growth in passengers cannot be attributed to the lanes alone."
    - "The protected cycle route on Mill Street, which opened the previous spring, is now used for an average of 2,300 trips each weekday, nearly double the number counted before its construction. Reported injuries to cyclists fell from eleven to four. Shopkeepers had feared that the loss of sixty parking spaces would harm trade, but card spending on the street was broadly unchanged."
    - "Camera enforcement of the Harbour Road lanes began in March, following a month in which drivers received only warning letters. Some 8,400 penalty notices were issued by the end of the year, over half of them at a single junction where the signs have since been redesigned. The surplus from these penalties is reserved by law for transport purposes and will fund new shelters."
  supported:
    - "The report found that average peak bus journeys on Harbour Road fell from 34 to 26 minutes, while car journeys took about three minutes longer."
    - "Boardings rose by 14 percent, although the authors caution that a fare cap means the growth cannot be credited to the lanes alone."
    - "One junction accounted for most of the roughly 8,400 fines issued."
  unsupported:
    - "The report concluded that the bus lanes alone were responsible for a 14 percent rise in boardings."
    - "After the bus lanes were introduced on Harbour Road, reported injuries to cyclists there fell from eleven to four."
    - "Peak bus journeys fell from 34 to 26 minutes, and air quality along the corridor improved as commuters left their cars at home."
- query: "How do I set up two-factor authentication?"
  passages:
    - "To turn on two-factor authentication, open Settings, choose Security and select Add authenticator. Scan the QR code with an authenticator app, then enter the six-digit code that it displays. You will be shown ten recovery codes, each of which works once; store them somewhere safe, because they are not displayed again. We no longer offer codes by text message for new enrolments."
    - "Passkeys let you sign in with your fingerprint, face or device PIN instead of a password. You can register up to five of them under Settings, and those kept in a password manager will be available on your other devices. As a passkey already proves possession of a device, you will not be asked for a second factor when you use one."
    - "Organisation owners on the Business plan can require two-factor authentication for everyone in their workspace. Members who have not enrolled are sent an email and given fourteen days to do so, after which they are locked out until they comply. The requirement does not apply to people who sign in through single sign-on, whose security is managed by their identity provider."
  supported:
    - "Open Settings, choose Security, select Add authenticator, scan the QR code with your authenticator app and enter the six-digit code."
    - "Keep the ten single-use recovery codes somewhere safe, as they will not be displayed again."
    - "SMS is not an option for anyone setting up two-factor authentication now."
  unsupported:
    - "Scan the QR code with Google Authenticator or Authy, the two officially recommended apps, and enter the six-digit code."
    - "You will be shown ten recovery codes, which you can view again at any time under Settings."
    - "Codes by text message were withdrawn for new enrolments because they are vulnerable to SIM-swapping attacks."
- query: "What makes Lake Baikal unique?"
  passages:
    - "Lake Tanganyika, shared by four countries in the western branch of the East African Rift, is the longest freshwater lake in the world and, at 1,470 metres, the second deepest. Its waters scarcely mix, so that below about 200 metres they contain no oxygen. The shallows support some 250 species of cichlid fish, nearly all of which are found nowhere else."
    - "Lake Baikal in southern Siberia is both the deepest lake on Earth, reaching 1,642 metres, and probably the oldest, at some 25 million years. It holds about a fifth of the world's unfrozen surface fresh water. Unusually for so deep a lake, it is oxygenated all the way to the bottom, and its many endemic animals include the nerpa, a seal that lives entirely in fresh water."
    - "More than three hundred rivers flow into Baikal, of which the Selenga, rising in Mongolia, supplies about half the inflow, but only the Angara drains it. The surface is generally frozen from January until May, thickly enough to carry lorries. A pulp mill on the southern shore, long criticised for discharging its waste into the lake, was finally closed in 2013."
  supported:
    - "At 1,642 metres, Baikal is the deepest lake on Earth, and it is probably also the oldest."
    - "Baikal holds about a fifth of the world's unfrozen surface fresh water and is home to the nerpa, an endemic freshwater seal."
    - "Unlike Lake Tanganyika, which has no oxygen below about 200 metres, Baikal is oxygenated all the way to the bottom."
  unsupported:
    - "Lake Baikal supports some 250 species of cichlid fish, nearly all of which are found nowhere else."
    - "Baikal, a UNESCO World Heritage Site since 1996, is the deepest lake on Earth."
    - "More than three hundred rivers flow into Baikal, but only the Selenga drains it."
- query: "Is it safe to take ibuprofen while breastfeeding?"
  passages:
    - "Ibuprofen is a non-steroidal anti-inflammatory drug used for headache, period pain, toothache and sprains. Adults usually take 200 to 400 mg up to three times a day, preferably with food, and should not exceed 1,200 mg daily unless a doctor advises it. It may be unsuitable for people who have had a stomach ulcer or whose asthma is made worse by aspirin."
    - "Anti-inflammatory painkillers are generally avoided after the twentieth week of pregnancy, because they can affect the baby's kidneys and reduce the amount of amniotic fluid. Paracetamol is the usual first choice for pregnant women and should be taken at the lowest effective dose for the shortest time. Anyone who needs pain relief for more than a few days should speak to a midwife or doctor."
    - "Codeine should not be taken by women who are breastfeeding. The body converts it into morphine at a rate that differs greatly from person to person, and in some mothers enough passes into the milk to make the baby drowsy or to slow its breathing. It is present in several combination painkillers sold without prescription, so the list of ingredients should always be checked."
  supported:
    - "Adults usually take 200 to 400 mg of ibuprofen up to three times a day, preferably with food."
    - "Breastfeeding women should not take codeine, since enough morphine can pass into the milk to make a baby drowsy or slow its breathing."
    - "Anti-inflammatory painkillers are generally avoided after the twentieth week of pregnancy."
  unsupported:
    - "Ibuprofen is considered safe while breastfeeding because only tiny amounts pass into the milk."
    - "Breastfeeding mothers should avoid ibuprofen, as it can affect the baby's kidneys."
    - "Adults should not exceed 2,400 mg of ibuprofen daily unless a doctor advises it."
- query: "How do I earn and redeem loyalty points?"
  passages:
    - "Members earn one point for every dollar spent in our stores or online, and three per dollar on own-brand products. Gift cards, delivery charges and taxes do not earn points. Every 200 points can be exchanged at checkout for a $5 discount, up to a maximum of $50 per order. Your balance expires if you go twelve months without making a purchase."
    - "Holders of our store credit card receive 5 percent back on purchases made with us and 1 percent elsewhere, paid as a credit on their monthly statement. The card has no annual fee and entitles them to free standard delivery. Approval is subject to a credit check, and cashback is not paid for any month in which the minimum payment is missed."
    - "If you forgot to scan your membership card, you can claim the missing points within 30 days by entering the receipt number in the app. They usually appear within 48 hours. When you return an item, the points earned on it are deducted, and any that you spent on it are put back into your account rather than being refunded as cash."
  supported:
    - "You earn one point per dollar spent in stores or online, and three points per dollar on own-brand products."
    - "Points can be redeemed at checkout at a rate of 200 for a $5 discount, up to $50 per order."
    - "Shop at least once a year, or the points you have saved up will be lost."
  unsupported:
    - "Members earn one point for every dollar spent, including on gift cards and delivery charges."
    - "Loyalty members receive 5 percent back on their purchases as well as free standard delivery."
    - "Members earn three points per dollar on own-brand products and double points during their birthday month."
- query: "What were the main reforms of the Meiji Restoration?"
  passages:
    - "Under the Tokugawa shoguns, who governed from Edo after 1603, Japan was divided into some 260 domains whose lords were obliged to spend alternate years in the capital. Society was ordered into hereditary classes with the samurai at the top, and European trade was confined to a Dutch post at Nagasaki, until American warships forced the opening of further ports in the 1850s."
    - "The government that took power in the emperor's name in 1868 moved quickly to centralise the state. It replaced the domains with prefectures in 1871, introduced compulsory schooling the next year, and in 1873 brought in both military conscription and a land tax payable in cash rather than rice. The samurai lost their stipends and the right to wear swords, grievances that fed the Satsuma Rebellion of 1877."
    - "China's Self-Strengthening Movement, begun in the 1860s, sought to adopt Western military technology while leaving Confucian institutions intact. Provincial officials founded arsenals, shipyards and translation schools, but their efforts were poorly coordinated and met resistance at court. The limits of the approach were exposed in 1895, when the country was defeated by Japan and obliged to give up Taiwan."
  supported:
    - "The Meiji government replaced the domains with prefectures in 1871 and introduced compulsory schooling in 1872."
    - "In 1873 the government brought in military conscription and a land tax payable in cash instead of rice."
    - "Resentment among samurai stripped of their income and swords helped to fuel an uprising in 1877."
  unsupported:
    - "The main reforms included prefectures, compulsory schooling, conscription and a constitution modelled on that of Prussia."
    - "The Meiji leaders sought to adopt Western military technology while leaving Confucian institutions intact."
    - "The Satsuma Rebellion of 1877 prompted the government to introduce military conscription."
- query: "When should I prune apple trees?"
  passages:
    - "Free-standing apple and pear trees are pruned while dormant, between leaf fall in November and early March. Begin with dead, diseased and crossing branches, aiming for an open centre that admits light and air. Take no more than a quarter of the canopy in one year, since harder cutting provokes a mass of upright shoots that bear no fruit. Neglected trees are best restored over three winters."
    - "Plums and cherries should not be pruned in winter, when their wounds are readily infected by the spores of silver leaf disease. Young trees are shaped in spring and established ones in midsummer, choosing a dry day. If the crop is heavy, thin the fruit in June and prop up the laden branches, as the wood is brittle and splits easily under the weight."
    - "Apples trained against a wall as espaliers or cordons are an exception to the usual timing and receive their main pruning in August, once the bases of the new shoots have turned woody. Cut those growing from the main stem back to three leaves. This restricts their vigour, lets sunlight reach the ripening fruit and encourages flower buds to form for the following year."
  supported:
    - "Free-standing apple trees should be pruned while dormant, between leaf fall in November and early March."
    - "Remove no more than a quarter of the canopy in a year, because harder cutting provokes upright shoots that bear no fruit."
    - "Espaliers and cordons are different and get their main cut in late summer."
  unsupported:
    - "Apple trees should not be pruned in winter, when their wounds are readily infected by silver leaf disease."
    - "Begin with dead, diseased and crossing branches, disinfecting your tools between cuts and sealing any large wounds."
    - "Neglected apple trees are best restored in a single winter by removing about half of the canopy."
- query: "How is the state pension amount calculated?"
  passages:
    - "The amount of state pension you receive depends on the number of qualifying years in your contribution record, not on how much you earned. You need at least ten to receive anything and thirty-five for the full rate, with a proportionate amount paid in between. Years spent caring for a child under twelve or claiming unemployment benefit can be credited, and gaps in the last six years may be filled by voluntary payments."
    - "Employers must enrol eligible staff in a workplace pension, into which a total of at least 8 percent of qualifying earnings is paid, 3 percent of it by the employer. What it eventually provides depends on the contributions made and on investment returns. Workers may opt out within a month and have their payments refunded, but they will be enrolled again about every three years."
    - "You do not have to claim the state pension as soon as you reach pension age. For every nine weeks that you defer, the weekly payment rises by 1 percent, equivalent to just under 5.8 percent for a full year. The increase is taxable in the same way as the rest, and it does not build up while you are receiving certain other benefits."
  supported:
    - "The state pension is calculated from the number of qualifying years in your contribution record rather than from your earnings."
    - "You need at least ten qualifying years to receive anything and thirty-five to get the full rate."
    - "Putting off your claim for twelve months boosts the weekly amount by nearly 5.8 percent."
  unsupported:
    - "The amount of state pension you receive depends on the contributions made and on investment returns."
    - "The state pension rises each April by the highest of inflation, wage growth or 2.5 percent."
    - "Gaps from any point in your contribution record can be filled by making voluntary payments."
- query: "What is the towing capacity of the hybrid model?"
  passages:
    - "The hybrid pairs a 2.5-litre petrol engine with two electric motors for a combined output of 163 kW. Its battery, which sits beneath the rear seat, is charged by the engine and during braking and never needs to be plugged in. Official fuel consumption is 5.6 litres per 100 km, and the boot holds 540 litres with all the seats in place."
    - "Diesel models fitted with the factory tow bar may pull a braked trailer of up to 2,200 kg or an unbraked one of up to 750 kg. The downward load on the ball must not exceed 100 kg. When towing, increase the rear tyre pressures by 0.3 bar and switch off the automatic stop-start system, and allow considerably more distance for braking than usual."
    - "If the hybrid breaks down, it should be transported on a flatbed truck with all four wheels off the ground. Towing it with the wheels turning causes the motors to generate electricity, which may damage the transmission or start a fire. The recovery eye, stored under the boot floor, is intended only for winching the vehicle a short distance at walking pace."
  supported:
    - "Diesel models with the factory tow bar can pull a braked trailer of up to 2,200 kg."
    - "The hybrid combines a 2.5-litre petrol engine and two electric motors for a total output of 163 kW."
    - "A broken-down hybrid should travel on a flatbed, because towing it with the wheels turning may damage the transmission or start a fire."
  unsupported:
    - "The hybrid model has a towing capacity of 2,200 kg for a braked trailer and 750 kg for an unbraked one."
    - "The hybrid cannot pull a trailer, because doing so may damage the transmission or start a fire."
    - "The hybrid's battery sits beneath the boot floor and is charged by the engine and during braking."
- query: "How do mRNA vaccines work?"
  passages:
    - "An mRNA vaccine delivers genetic instructions for a single viral protein, wrapped in a tiny bubble of lipid that protects them and helps them to enter cells. The cells make the protein for a short time, and the immune system responds by producing antibodies and T cells that recognise it. The mRNA does not enter the nucleus and is broken down within days."
    - "Viral vector vaccines use a harmless virus, commonly an adenovirus altered so that it cannot multiply, to carry a gene into the body's cells. They can be kept in an ordinary refrigerator, which simplifies distribution. One drawback is that people may already have antibodies against the carrier, or develop them after the first dose, and this can weaken the response to later ones."
    - "Live attenuated vaccines, such as those against measles and yellow fever, contain a weakened form of the virus itself. Because it reproduces in the body much as a natural infection would, one or two doses often give protection for life. For the same reason they are not normally offered to pregnant women or to people whose immune systems are severely suppressed."
  supported:
    - "mRNA vaccines deliver instructions for a single viral protein inside a lipid bubble that helps them enter cells."
    - "The body briefly manufactures a piece of the virus itself and learns to spot it with antibodies and T cells."
    - "The mRNA does not enter the cell nucleus and is broken down within days."
  unsupported:
    - "mRNA vaccines use a harmless adenovirus to carry genetic instructions into the body's cells."
    - "Because the lipid bubble is fragile, mRNA vaccines must be stored at very low temperatures."
    - "Cells make the viral protein for a short time, and the resulting antibodies and T cells give protection for life."
- query: "Do I need a permit to hike the canyon trail overnight?"
  passages:
    - "Day hikers do not need a permit for any trail in the park, though they must pay the entrance fee of $25 per vehicle. The canyon trail descends 900 metres in eleven kilometres and has no drinking water below the first rest house. Rangers strongly advise against trying to reach the river and return on the same day between May and September."
    - "Anyone camping below the rim must carry a backcountry permit, which costs $10 plus $12 per person per night. Most are allocated by a lottery held four months in advance, but a few are kept for walk-in applicants at the visitor centre from 8 am on the day before departure. Groups are limited to six people, and fires are prohibited throughout the year."
    - "The Rim Campground has 180 sites for tents and motorhomes, each with a picnic table and a fire ring, and is open from April to October. Sites cost $22 a night and may be reserved up to six months ahead. Coin-operated showers are located near the entrance, from which a free shuttle runs to the trailheads every twenty minutes during daylight hours."
    - "Private river trips through the canyon require a separate boating permit, for which demand greatly exceeds supply. The trip leader must be at least eighteen and have experience of comparable white water. Parties may number up to sixteen and must carry out all their waste, and a ranger will inspect life jackets and other equipment at the ramp before they are allowed to launch."
  supported:
    - "Yes, anyone camping below the rim needs a backcountry permit, which costs $10 plus $12 per person per night."
    - "Most permits are allocated by lottery four months in advance, though a few are kept for walk-in applicants the day before departure."
    - "Day hikers need no permit but must pay the $25 vehicle entrance fee."
  unsupported:
    - "Backcountry permits cost $22 a night and may be reserved up to six months ahead."
    - "Overnight hiking groups below the rim may number up to sixteen people."
    - "Anyone camping below the rim must carry a backcountry permit, and those caught without one face a fine and removal from the park."
- query: "Why do central banks raise interest rates?"
  passages:
    - "When inflation runs above its target, a central bank will usually raise its policy rate. Commercial banks pass the increase on to borrowers and savers, so that households and firms spend less and businesses find it harder to put up prices. The currency also tends to strengthen, making imports cheaper. These effects arrive slowly, and the full impact on inflation may take eighteen months to two years."
    - "Quantitative easing is used when the policy rate is already close to zero and cannot usefully be cut further. The central bank creates reserves and buys government bonds with them, pushing up their price and thereby lowering long-term yields. Critics argue that by inflating the value of shares and property it has disproportionately benefited those who were already wealthy, a charge that central bankers dispute."
    - "Governments can also restrain demand through fiscal policy, by raising taxes or cutting public spending. Such measures can be aimed at particular groups more precisely than interest rates can, but they generally need the approval of the legislature and are unpopular with voters. Some adjustment happens automatically, as tax receipts rise and benefit payments fall when the economy is growing strongly."
  supported:
    - "Central banks usually raise interest rates when inflation is running above target."
    - "Dearer borrowing cools spending by families and companies, which leaves sellers with less room to charge more."
    - "The full impact of a rate rise on inflation may take eighteen months to two years to arrive."
  unsupported:
    - "Higher interest rates tend to weaken the currency, making imports more expensive."
    - "Most central banks raise their policy rate when inflation runs above a target of 2 percent."
    - "Households and firms spend less after a rate rise, which pushes up unemployment and lowers house prices."
- query: "How does a tiebreak work in tennis?"
  passages:
    - "When a set reaches six games all, a tiebreak is usually played to decide it. The first player to reach seven points with a lead of at least two wins the set. The player whose turn it is serves one point, after which the opponents alternate, serving two points each, and they change ends after every six points. Whoever served first in the tiebreak receives in the opening game of the next set."
    - "In many doubles competitions the third set is replaced by a match tiebreak played to ten points, again with a margin of two. These events often use no-advantage scoring as well, under which a single deciding point is played at deuce and the receiving pair chooses who will return it. Both changes were made to keep matches to a more predictable length."
    - "A game of table tennis is played to eleven points, with the service changing after every two. If the score reaches ten all, the players serve one point each in turn until one of them leads by two. They change ends after each game and, in the last possible game of a match, as soon as either has scored five points."
  supported:
    - "A tiebreak is usually played at six games all and is won by the first player to reach seven points with a two-point lead."
    - "After the opening point, the players take turns serving two points each and change ends every six points."
    - "Many doubles competitions replace the third set with a ten-point match tiebreak to keep match lengths more predictable."
  unsupported:
    - "The player who served first in the tiebreak also serves in the opening game of the next set."
    - "Since 2022, all four Grand Slam tournaments have used a ten-point tiebreak to decide the final set."
    - "Players in a tennis tiebreak change ends as soon as either has scored five points."
- query: "Who designed the Brooklyn Bridge's lighting system?"
  passages:
    - "The Brooklyn Bridge was conceived by John A. Roebling, who died in 1869 after an accident while surveying the site. His son Washington succeeded him as chief engineer but was disabled by decompression sickness contracted in the caissons, and for more than a decade his wife Emily carried his instructions to the works. When it opened in 1883 it was the longest suspension bridge in the world."
    - "Thomas Edison's Pearl Street Station began supplying electricity to lower Manhattan in September 1882, initially lighting about four hundred lamps for fewer than ninety customers. Its coal-fired dynamos produced direct current, which could be carried economically for only a short distance. The station was badly damaged by fire in 1890 and was retired a few years later as larger plants took over."
    - "The Manhattan Bridge, the last of the three suspension bridges across the lower East River, opened at the end of 1909. It was among the first to be designed using deflection theory, which permitted a lighter structure. Because its subway tracks run along the outer edges of the deck, passing trains caused it to twist, and decades of costly repairs were eventually required."
  supported:
    - "The Brooklyn Bridge was conceived by John A. Roebling, and his son Washington succeeded him as chief engineer."
    - "After Washington Roebling was disabled by decompression sickness, his wife Emily carried his instructions to the works for over a decade."
    - "Edison's Pearl Street Station began supplying lower Manhattan with electricity in 1882, the year before the Brooklyn Bridge opened."
  unsupported:
    - "The Brooklyn Bridge's lighting system was designed by Thomas Edison and powered from his Pearl Street Station."
    - "When the Brooklyn Bridge opened in 1883, it was lit by seventy electric arc lamps."
    - "The Brooklyn Bridge was among the first to be designed using deflection theory, which permitted a lighter structure."
- query: "How much parental leave do new fathers get at the company?"
  passages:
    - "Employees who give birth are entitled to 26 weeks of leave on full pay, which may begin up to eleven weeks before the expected date, followed by up to 26 further weeks without pay. They may work as many as ten paid keeping-in-touch days without bringing the leave to an end. Annual leave continues to accrue throughout and is often added at the end."
    - "Fathers and other non-birthing parents who have at least six months' service receive eight weeks of leave on full pay. It may be taken in one block or split into two, and must be completed before the child's first birthday. Please give your manager and HR at least six weeks' notice of the intended dates; we understand that they may move if the baby arrives early or late."
    - "Where a child is adopted, the parent nominated as primary adopter receives 20 weeks on full pay from the date of placement, as well as paid time off for up to five meetings with the agency. A copy of the matching certificate should be sent to HR. Foster carers are not covered by this section but may request five days a year for training."
  supported:
    - "New fathers with at least six months' service get eight weeks of leave on full pay."
    - "Fathers can take the leave in one block or two, but it must be completed before the child's first birthday."
    - "Let both HR and your manager know your planned dates six weeks or more ahead."
  unsupported:
    - "All new fathers receive eight weeks of leave on full pay from their first day of employment."
    - "Fathers may follow their paid leave with up to 26 further weeks without pay."
    - "Fathers receive eight weeks on full pay, during which pension contributions and health insurance continue as normal."
- query: "What does adding an index do to database performance?"
  passages:
    - "A B-tree index keeps the values of one or more columns in sorted order, allowing the database to find matching rows without reading the whole table. It serves both equality and range conditions and can also satisfy an ORDER BY. The price is extra disk space and slower writes, since it has to be kept up to date as rows change, and the planner may ignore it when a query returns much of the table."
    - "Partitioning divides a large table into smaller physical pieces, most often by date. Queries that filter on the partition key can skip the irrelevant ones, and old data can be removed almost instantly by dropping a partition rather than deleting its rows. It seldom helps small tables, and having many thousands of partitions can noticeably lengthen the time taken to plan a query."
    - "A materialised view stores the result of a query so that expensive joins and aggregations need not be repeated each time it is read. Its contents are not updated when the underlying tables change and must be refreshed, either on a schedule or on demand. It is therefore best suited to dashboards and reports for which slightly stale figures are acceptable."
  supported:
    - "Adding a B-tree index lets the database find matching rows without reading the whole table."
    - "Indexes take extra disk space and slow down writes because they must be kept up to date as rows change."
    - "A query that fetches a large share of the rows might not use the index at all."
  unsupported:
    - "Adding an index guarantees that every query on that column will run faster, however many rows it returns."
    - "A B-tree index reduces lookup time from linear to logarithmic and is especially recommended for foreign key columns."
    - "An index is not updated when the underlying table changes and must be refreshed on a schedule or on demand."
- query: "What can go in the blue recycling bin?"
  passages:
    - "Your blue bin is for paper, flattened cardboard, food and drink cans, and plastic bottles, pots and trays. Items should be rinsed and put in loose, because the sorting plant cannot open bags. It is emptied every two weeks. Please leave out glass, polystyrene and plastic film; if the crew sees these, they will attach a tag and the bin will not be emptied until the next scheduled collection."
    - "Glass bottles and jars of any colour belong in the black box, which is collected every four weeks. Lids may be left on. Drinking glasses, window panes and ovenware melt at a different temperature and would spoil the batch, so they should be wrapped and placed in general waste or taken to the household recycling centre, which is open daily except Wednesdays."
    - "The brown bin takes grass cuttings, leaves, prunings and small branches and is available by subscription for £48 a year. Collections are fortnightly from March to November and pause over the winter. Soil, rubble and pet waste are not accepted. Its contents are composted locally, and subscribers may pick up two free bags of the finished compost at our spring open day."
  supported:
    - "The blue bin takes paper, flattened cardboard, food and drink cans, and plastic bottles, pots and trays."
    - "Rinse items and put them in loose, as the sorting plant cannot open bags."
    - "Glass bottles and jars go in the black box rather than the blue bin."
  unsupported:
    - "You can put paper, cardboard, drink cartons, aerosols, cans and plastic bottles in the blue bin."
    - "The blue recycling bin is collected every four weeks."
    - "If the crew sees glass or polystyrene in your blue bin, they will attach a tag and the council will issue a fine."
- query: "How are black holes formed?"
  passages:
    - "When a star of more than about twenty solar masses exhausts its fuel, its iron core can no longer support itself and collapses in less than a second. If the remnant is heavier than roughly three Suns, no known force can halt the contraction and a black hole forms. The outer layers may be thrown off in a supernova, though some stars appear to vanish without any bright explosion."
    - "Stars like the Sun end more quietly. After swelling into red giants they shed their outer layers as a planetary nebula, leaving a core of carbon and oxygen about the size of the Earth. This white dwarf is held up by the pressure of its electrons and, having no further source of energy, cools gradually over many billions of years."
    - "Supermassive black holes, with millions to billions of times the mass of the Sun, lie at the centres of most large galaxies. Their origin remains uncertain, because some were already enormous less than a billion years after the Big Bang. They may have grown from the remnants of the first stars, or from huge clouds of gas that collapsed directly without forming stars at all."
  supported:
    - "A black hole forms when a very massive star runs out of fuel and its core collapses, leaving a remnant heavier than roughly three Suns."
    - "Stars like the Sun end up as white dwarfs about the size of the Earth."
    - "Nobody is yet sure how the giant black holes in galactic centres got started."
  unsupported:
    - "The formation of a black hole is always accompanied by a bright supernova explosion."
    - "Astronomers have confirmed that supermassive black holes formed from huge clouds of gas that collapsed directly."
    - "Black holes can also form when two neutron stars merge, an event that releases gravitational waves."
- query: "Is breakfast included in the room rate at the harbour hotel?"
  passages:
    - "Our harbour hotel has 112 rooms on six floors, about half of which look out over the marina. All have air conditioning, a safe and a coffee machine, and wireless internet is free throughout the building. Check-in begins at 3 pm and rooms must be vacated by 11 am, although luggage may be left with reception for the rest of the day."
    - "At our airport hotel, every rate includes a buffet breakfast, served from 4:30 am for the benefit of guests with early flights. A complimentary shuttle leaves for both terminals every half hour. Those who book the Park and Fly package can leave their car in the secure car park for up to fourteen nights and collect it at any hour on their return."
    - "The Quayside Restaurant, on the ground floor of the harbour hotel, specialises in locally landed fish and is open for dinner from Tuesday to Saturday. Reservations are recommended in summer, when tables are also set out on the terrace. A shorter menu is available daily in the bar until 10 pm, and it can be brought to your room for a tray charge of €6."
  supported:
    - "Every rate at the airport hotel includes a buffet breakfast, served from 4:30 am."
    - "All rooms at the harbour hotel have air conditioning, a safe and a coffee machine, and wireless internet is free."
    - "The harbour hotel's Quayside Restaurant serves dinner five nights a week and focuses on local fish."
  unsupported:
    - "Yes, every room rate at the harbour hotel includes a buffet breakfast."
    - "Breakfast at the harbour hotel is served in the Quayside Restaurant and costs €18 per person."
    - "All 112 rooms at the harbour hotel look out over the marina and have air conditioning."
- query: "How do I make a claim in the small claims court?"
  passages:
    - "The small claims procedure is for disputes worth up to $10,000. Before filing, you must send the other party a written demand and allow fourteen days for a reply. You then submit a claim form, online or at the registry, with a fee of between $40 and $150 depending on the amount sought. The defendant has 28 days from service to respond, failing which you may ask for judgment by default."
    - "Claims above the small claims limit are heard in the general civil division, where formal rules of evidence apply and most parties are represented by lawyers. Each side must disclose its relevant documents before trial, and cases commonly take more than a year. The loser is usually ordered to pay a substantial part of the winner's legal costs, in addition to any damages."
    - "Winning a small claim does not guarantee payment, and the court will not collect the money unless you apply for enforcement. You may ask for deductions from the debtor's wages, an order freezing a bank account or the seizure of goods by a court officer. Each application carries a further fee, which is added to the debt but must be paid by you in advance."
  supported:
    - "Before filing a small claim, you must send the other party a written demand and allow fourteen days for a reply."
    - "You can submit the claim form online or at the registry, with a fee of $40 to $150 depending on the amount sought."
    - "Even after a win, you may have to pay up front for enforcement in order to see your money."
  unsupported:
    - "The defendant has fourteen days from service to respond, after which you may ask for judgment by default."
    - "In the small claims court, the loser is usually ordered to pay a substantial part of the winner's legal costs."
    - "Lawyers are not allowed at small claims hearings, which keeps the procedure informal and inexpensive."
- query: "How did Mansa Musa become famous outside Africa?"
  passages:
    - "Mansa Musa, who ruled Mali in the early fourteenth century, made the pilgrimage to Mecca in 1324 with a retinue said to number many thousands. He gave away and spent so much gold in Cairo that, according to the historian al-Umari, its value there was still depressed years later. Reports of the journey reached Europe, and the Catalan Atlas of 1375 shows him enthroned and holding a golden nugget."
    - "The Songhai Empire, with its capital at Gao, displaced Mali as the leading power on the Niger in the fifteenth century. Its ruler Askia Muhammad made his own pilgrimage in 1496, returning with the title of caliph, and went on to standardise weights and measures. It fell in 1591 to a Moroccan army that had crossed the Sahara equipped with firearms."
    - "Caravans crossing the Sahara carried salt southwards from mines such as Taghaza and returned with gold, ivory and enslaved people. The journey took about two months and depended on guides who knew the scattered wells. Mali's kings did not control the goldfields directly, but they drew tribute from them and taxed the goods that passed through towns like Walata and Timbuktu."
  supported:
    - "Mansa Musa became famous through his 1324 pilgrimage to Mecca, reports of which reached Europe."
    - "According to al-Umari, Musa spent and gave away so much gold in Cairo that its value remained depressed for years."
    - "The Catalan Atlas of 1375 depicts Mansa Musa on a throne holding a golden nugget."
  unsupported:
    - "Mansa Musa returned from his pilgrimage with the title of caliph and went on to standardise weights and measures."
    - "Mansa Musa travelled to Mecca in 1324 with 60,000 followers and eighty camels laden with gold."
    - "Musa's wealth came from the direct control that Mali's kings exercised over the goldfields."
- query: "What does error E18 mean on my washing machine?"
  passages:
    - "Error E17 appears when the machine has not filled within the expected time. Check that the tap is fully open and that the inlet hose is not kinked, then unscrew the hose and rinse the small mesh filter in its connector. The programme will resume when you press Start. If the household water pressure is below one bar, the message may recur."
    - "E18 indicates that the water could not be pumped out, usually because the drain pump is blocked. Unplug the machine and let the water cool, then open the flap at the bottom right and empty it through the small hose into a shallow tray. Unscrew the pump cover, remove any debris and make sure that the impeller turns freely. If the code returns, contact customer service."
    - "If E23 is displayed, water has collected in the base of the appliance and the leak protection system has been triggered. Turn off the tap and do not attempt to run another programme. The pump may continue to operate even with the machine switched off, which is intentional. This fault cannot be cleared by the user and requires a visit from an authorised technician."
  supported:
    - "Error E18 means the water could not be pumped out, usually because the drain pump is blocked."
    - "Unplug the machine, let the water cool and drain it through the small hose behind the flap at the bottom right."
    - "After removing any debris from the pump, check that the impeller turns freely, and contact customer service if the code returns."
  unsupported:
    - "E18 cannot be cleared by the user and requires a visit from an authorised technician."
    - "The drain pump is most often blocked by coins, hairpins or lint, so it should be cleaned every two months."
    - "Open the flap at the top left of the machine and empty the water through the small hose into a shallow tray."
- query: "What causes coral bleaching?"
  passages:
    - "Reef-building corals obtain most of their food from microscopic algae living in their tissues. When the sea stays about one degree Celsius above its usual summer maximum for several weeks, the partnership breaks down and the algae are expelled, leaving the white skeleton visible. A bleached coral is not dead and may regain them if the water cools soon enough, but it is weakened and more prone to disease."
    - "The ocean absorbs roughly a quarter of the carbon dioxide released by human activity, and its surface pH has fallen by about 0.1 since the industrial revolution. This acidification reduces the supply of carbonate ions from which corals and shellfish build their hard parts. Its effect on reefs is gradual, showing up as slower growth and as skeletons that are more easily broken by storms."
    - "The crown-of-thorns starfish feeds by spreading its stomach over living coral and digesting the tissue, leaving white scars that may be mistaken for bleaching. During outbreaks, which some researchers link to nutrients washed from farmland, it can strip most of a reef within months. Divers control it at valuable sites by injecting each animal with vinegar or a solution of bile salts."
  supported:
    - "Coral bleaching occurs when the sea stays about one degree Celsius above its usual summer maximum for several weeks and the corals' algae are expelled."
    - "Bleached corals are still alive and can recover if temperatures drop in time, though they fall ill more easily."
    - "Crown-of-thorns starfish leave white scars on coral that may be mistaken for bleaching."
  unsupported:
    - "Coral bleaching is caused by unusually warm water, sunscreen chemicals and exposure to air at very low tides."
    - "Once the algae have been expelled, the coral is dead and cannot recover."
    - "The Great Barrier Reef suffered mass bleaching in 2016 and 2017 after the sea stayed above its usual summer maximum."
- query: "How many employees did the company have at the end of the year?"
  passages:
    - "Group revenue for the year rose by 7 percent to €842 million, driven by strong demand for refrigerated transport in Poland and the Czech Republic. Operating profit nevertheless slipped from €61 million to €58 million, as higher wages and fuel prices could be passed on to customers only after a delay. The board proposes to hold the dividend at 40 cents a share."
    - "Our annual staff survey achieved a response rate of 78 percent, and the share of employees who would recommend us as a place to work rose by four points. Voluntary turnover among drivers fell to 16 percent following the introduction of more predictable rosters. We took on 140 apprentices during the year, and women now hold just under a third of management positions."
    - "In September we completed the acquisition of a family-owned warehousing business in Slovakia, adding five sites and 620 employees. It will keep its own name until its computer systems have been integrated with ours, which we expect to take eighteen months. The purchase price of €47 million was met from existing cash, and no new borrowing was needed to finance it."
  supported:
    - "The company's September acquisition of a Slovak warehousing business added five sites and 620 employees."
    - "The company took on 140 apprentices during the year, and voluntary turnover among drivers fell to 16 percent."
    - "Sales grew to €842 million, yet the group made a smaller operating profit than the year before."
  unsupported:
    - "The company had 620 employees at the end of the year, including 140 apprentices."
    - "Total headcount grew by 7 percent over the year, driven by strong demand for refrigerated transport."
    - "The €47 million acquisition in Slovakia was financed through new borrowing."
- query: "When do I have to start repaying my student loan?"
  passages:
    - "Repayment of an undergraduate loan begins in the April after you finish or leave your course, but only if your income is above £25,000 a year. You pay 9 percent of whatever you earn over that threshold, deducted by your employer along with tax. Payments stop automatically if your income drops below it, and any balance remaining after forty years is written off."
    - "Postgraduate loans are repaid at 6 percent of income above £21,000 and are cancelled after thirty years. If you also have an undergraduate loan, the two are collected at the same time rather than one after the other. Interest is charged from the day the first instalment is paid to you, at three percentage points above the rate of retail price inflation."
    - "You must tell the loans office if you are going to live abroad for more than three months. It will ask for evidence of your income and set a monthly amount using a threshold adjusted for living costs in that country. Borrowers who do not supply the information are charged a fixed sum each month, which may be more than they would otherwise have owed."
  supported:
    - "You start repaying an undergraduate loan in the April after you finish or leave your course, provided your income is above £25,000 a year."
    - "Undergraduate repayments are 9 percent of earnings over the threshold and stop automatically if your income falls below it."
    - "Borrowers with both undergraduate and postgraduate loans repay the two at the same time."
  unsupported:
    - "Once you earn more than £25,000 a year, you pay 9 percent of your entire salary towards the loan."
    - "Any balance remaining on an undergraduate loan is written off after thirty years."
    - "Repayments are deducted by your employer along with tax and do not affect your credit score."
- query: "What is the difference between baking soda and baking powder?"
  passages:
    - "Baking soda is pure sodium bicarbonate, which releases carbon dioxide when it meets moisture and an acid such as buttermilk, yoghurt or lemon juice. The reaction begins at once, so the batter should go into the oven without delay. If there is more of it than the acid can neutralise, the result tastes soapy, although a slight excess encourages browning and is sometimes deliberate."
    - "Baking powder combines sodium bicarbonate with one or more dry acids and a little starch, which absorbs moisture and keeps them from reacting in the tin. It therefore needs no acidic ingredient in the recipe. Most brands are double-acting, giving off some gas when wetted and the rest when heated. Weight for weight it has only about a third of the strength of soda."
    - "Yeast is a living organism that produces carbon dioxide by fermenting sugars, a process that takes hours rather than minutes and contributes much of the flavour of bread. It works fastest in warm dough and is killed at around 60 degrees Celsius. Instant varieties can be mixed straight into the flour, whereas the traditional dried kind is first dissolved in lukewarm water."
  supported:
    - "Baking soda is pure sodium bicarbonate and needs an acid, whereas baking powder already contains its own dry acids."
    - "Most baking powders are double-acting, releasing some gas when wetted and the rest when heated."
    - "Gram for gram, soda is roughly three times as powerful as baking powder."
  unsupported:
    - "Weight for weight, baking powder is about three times as strong as baking soda."
    - "You can make your own baking powder by mixing one part baking soda with two parts cream of tartar."
    - "Baking powder contains a little starch, which gives cakes a softer and more tender crumb."
- query: "What are the warning signs of a stroke?"
  passages:
    - "The signs of a stroke come on suddenly. One side of the face may droop, the person may be unable to raise both arms and keep them there, and their speech may be slurred or confused. Loss of vision or balance can also occur. Call an ambulance immediately and note when the symptoms began, since clot-dissolving drugs generally have to be given within four and a half hours."
    - "A heart attack typically causes pressure or tightness in the chest that may spread to the arm, jaw or back, often with sweating, nausea and shortness of breath. Women and people with diabetes are more likely to have little pain. While waiting for the ambulance the person should sit and rest and, unless allergic to it, slowly chew a 300 mg aspirin tablet."
    - "In a transient ischaemic attack, the blood supply to part of the brain is interrupted only briefly, and the symptoms, which are the same as those of a stroke, often clear within minutes. It should still be treated as an emergency, because the risk of a full stroke is highest in the following few days. Patients are normally seen by a specialist within 24 hours."
  supported:
    - "Warning signs of a stroke include sudden drooping on one side of the face, inability to raise both arms, and slurred or confused speech."
    - "Call an ambulance immediately and note when symptoms began, because clot-dissolving drugs generally must be given within four and a half hours."
    - "Stroke-like symptoms that pass quickly still need urgent attention, as a full stroke may follow within days."
  unsupported:
    - "While waiting for the ambulance, a person with signs of a stroke should slowly chew a 300 mg aspirin tablet."
    - "Stroke signs include a drooping face, slurred speech, a sudden severe headache and difficulty swallowing."
    - "Clot-dissolving drugs for a stroke can generally be given up to 24 hours after symptoms begin."
- query: "Why was the marathon distance set at 42.195 km?"
  passages:
    - "The marathon was created for the first modern Olympic Games, held in Athens in 1896, and was inspired by the legend of a messenger who ran to the city with news of victory over the Persians. The course measured about 40 kilometres. It was won by Spyridon Louis, a Greek water carrier, whose success made him a national hero although he never raced again."
    - "Early marathons varied in length according to the roads available. For the London Games of 1908 the organisers laid out a route from Windsor Castle to a finish in front of the royal box at the White City stadium, which came to 42.195 kilometres. That race became famous when Dorando Pietri was disqualified for being helped across the line, and its distance was adopted as the standard in 1921."
    - "Road courses are today measured with a calibrated bicycle ridden along the shortest line a runner could take, with one metre per kilometre added as a safeguard. For a record to count, the finish must not lie more than one metre per kilometre below the start. The Boston Marathon, first held in 1897, drops too far to qualify despite its notorious hills."
  supported:
    - "The 42.195 km distance comes from the 1908 London Games, where the route ran from Windsor Castle to the royal box at White City stadium."
    - "Early marathons varied in length, and the London distance was adopted as the standard in 1921."
    - "The first Olympic marathon, held in Athens in 1896, measured about 40 kilometres."
  unsupported:
    - "The 1908 route began at Windsor Castle because Queen Alexandra wanted the royal children to watch the start from their nursery."
    - "The standard of 42.195 kilometres is the exact distance the legendary messenger ran to Athens with news of victory."
    - "Spyridon Louis was disqualified from the 1908 race for being helped across the line."
- query: "Can I export my notes to Markdown on the mobile app?"
  passages:
    - "The mobile app lets you create and edit notes without a connection and synchronises them when you are next online. Notebooks are not stored on the phone by default, so open the menu beside any that you need and turn on Keep offline. If the same note has been changed on two devices in the meantime, both versions are kept and marked as conflicting."
    - "You can format text as you type by using Markdown shortcuts in the desktop and web editors. A hash sign followed by a space begins a heading, an asterisk begins a bulleted list, and three backticks open a code block. To keep the characters as they are, press Undo immediately after the conversion, or disable the feature altogether on the Editor tab in Preferences."
    - "To bring in notes from another service, choose Import from the File menu of the desktop app and select one or more HTML, Word or plain text files. Each becomes a separate note in a new notebook named after the current date. Attachments larger than 25 MB are skipped and listed in a report, and tags from the original service are not preserved."
  supported:
    - "The desktop and web editors support Markdown shortcuts for headings, bulleted lists and code blocks."
    - "The mobile app lets you create and edit notes offline and synchronises them when you are next online."
    - "HTML, Word and plain text files can be imported through the desktop app's File menu, with each becoming a separate note."
  unsupported:
    - "To export notes to Markdown on mobile, open the menu beside a notebook and choose Export."
    - "Markdown export is available only in the desktop and web editors, not in the mobile app."
    - "If a note has been changed on two devices, the app keeps only the most recent version."

"""Which words are ordinary English. It is a Python file so that a checkpoint's copy of the code has it too.

`WORDS` are the lower-case whole words of three letters or more in GPT-2's vocabulary (OpenAI, MIT licence).
"""

FUNCTION_WORDS = frozenset(
    """
    a about after again all also am an and any are as at be because been before but by can could d did do does don down
    for from get go got had has have he her here hers him his how i if in into is it its just let ll m me more most my
    never no none not now of off oh ok okay on one only or other our out over please re s she should so some t than
    thank thanks that the their them then there these they this those to too up us ve very was we well were what when
    where which who why will with without would yes you your
    monday tuesday wednesday thursday friday saturday sunday
    """.split()  # noqa: SIM905
)
WORDS = FUNCTION_WORDS.union(
    """
    aback abandon abandoned abandoning abandonment abbre abbrevi abdom abdomen abdominal abduct abducted abduction aber
    abhor abide abiding abilities ability abl able abnorm abnormal abnormalities aboard abol abolish abolished abolition
    aboriginal abort aborted abortion abortions abound about above abras abroad abrupt abruptly abs absence absent
    absentee absolute absolutely absor absorb absorbed absorbing absorbs absorption abst abstinence abstract abstraction
    absurd absurdity abund abundance abundant abundantly abuse abused abuser abusers abuses abusing abusive abyss acad
    academ academia academic academics academy acc acceler accelerate accelerated accelerating acceleration accelerator
    accent accents accept acceptable acceptance accepted accepting accepts access accessed accessibility accessible
    accessing accessories accessory accident accidental accidentally accidents acclaim acclaimed accol accommod
    accommodate accommodating accommodation accommodations accomp accompan accompanied accompanies accompany
    accompanying accompl accomplish accomplished accomplishment accomplishments accord accordance according accordingly
    account accountability accountable accountant accounted accounting accounts accredited accrued accum accumulate
    accumulated accumulating accumulation accur accuracy accurate accurately accus accusation accusations accuse accused
    accuser accuses accusing accustomed ace acet achie achievable achieve achieved achievement achievements achieves
    achieving acid acidic acids acknow acknowled acknowledge acknowledged acknowledgement acknowledges acknowledging
    acknowledgment acne acoustic acqu acquaint acquaintance acquaintances acquainted acquies acquire acquired acquiring
    acquisition acquisitions acquitted acre acres acron acronym across acrylic act acted acting action actions activ
    activate activated activates activating activation active actively activism activist activists activities activity
    actor actors actress actresses acts actu actual actually acupuncture acute acutely adam adamant adapt adaptation
    adaptations adapted adapter adapters adapting adaptive add added addict addicted addiction addictive addicts adding
    addition additional additionally additions additive additives addon addr address addressed addresses addressing adds
    adept adequ adequate adequately adhere adherence adherent adherents adhesive adip adj adjacent adject adjective
    adjoining adjourn adjud adjunct adjust adjustable adjusted adjusting adjustment adjustments adjusts adm admin
    administ administer administered administering administr administration administrations administrative administrator
    administrators admins admirable admiration admire admired admission admissions admit admits admitted admittedly
    admitting admon ado adolesc adolescence adolescent adolescents adop adopt adopted adopting adoption adoptive
    adorable adore adorned adren adrenaline ads adul adult adultery adulthood adults adv advance advanced advancement
    advancements advances advancing advant advantage advantageous advantages advent adventure adventurer adventurers
    adventures adventurous advers adversaries adversary adverse adversely adversity advert advertis advertise advertised
    advertisement advertisements advertisers advertising advice advis advisable advise advised adviser advisers advises
    advising advisor advisors advisory advoc advocacy advocate advocated advocates advocating aer aerial aerobic aeros
    aerospace aest aesthetic aesthetics afar aff affair affairs affect affected affecting affection affects affidav
    affidavit affili affiliate affiliated affiliates affiliation affinity affirm affirmation affirmative affirmed
    afflicted affluent afford affordability affordable afforded afloat afore aforementioned afraid aft after afterlife
    aftermath afternoon afterward afterwards again against age aged ageing agencies agency agenda agendas agent agents
    ages agg aggrav aggravated aggreg aggregate aggregation aggress aggression aggressive aggressively aggro agile
    agility aging agitated agitation ago agon agony agre agree agreeable agreed agreeing agreement agreements agrees
    agric agricultural agriculture ahead aid aide aided aides aiding aids ail ailments aim aimed aiming aims ain air
    airborne aircraft aired airflow airing airline airliner airlines airplane airplanes airport airports airs airspace
    airst airstrike airstrikes aisle aka akin alarm alarmed alarming alarms alas albeit album albums alcohol alcoholic
    alcoholism ale alert alerted alerts algae algebra algorith algorithm algorithms ali alias aliases alien alienated
    alienation aliens align aligned alignment alike alive alk all alle alleg allegation allegations allege alleged
    allegedly alleges allegiance alleging allele allerg allergic allergies allergy allev alleviate alley alliance
    alliances allied allies alloc allocate allocated allocation allocations allot allotted allow allowable allowance
    allowances allowed allowing allows alloy alluded ally almond almonds almost alone along alongside alot aloud alpha
    alphabet already alright also alt altar alter alteration alterations altercation altered altering altern alternate
    alternating alternative alternatively alternatives alters although altitude altogether altru alum aluminium aluminum
    alumni always amalg amassed amateur amaz amazed amazing amazingly amb ambassador ambassadors amber ambient ambig
    ambiguity ambiguous ambition ambitions ambitious ambul ambulance ambush amd amen amend amended amendment amendments
    amenities americ amid amidst amino ammo ammon ammonia ammunition amnesty among amongst amount amounted amounts amp
    amph amphib ampl ample amplification amplified amplifier amplify amplitude amps amput amulet amuse amused amusement
    amusing amy amygdala ana anal analges analog analogous analogue analogy analy analys analyse analysed analyses
    analysis analyst analysts analytic analytical analytics analyze analyzed analyzing anarch anarchism anarchist
    anarchists anarchy anat anatomical anatomy ancest ancestor ancestors ancestral ancestry anch anchor anchored anchors
    ancient and android anecd anecdotal anecdote anecdotes anesthesia anew ang angel angels anger angered angle angled
    angles angrily angry angst anguish angular anim animal animals animate animated animation animations anime animosity
    ank ankle ankles ann annex annexation annexed annihil annihilation anniversary annot annotation annotations announ
    announce announced announcement announcements announcer announces announcing annoy annoyance annoyed annoying annual
    annually anomal anomalies anomaly anonym anonymity anonymous anonymously another ans answ answer answered answering
    answers ant antagon antagonist antagonists ante anten antenna antennas anterior anth anthem anthology anthrop
    anthropology anti antib antibiotic antibiotics antibodies antibody antic anticip anticipate anticipated anticipating
    anticipation antics antid antidepress antidepressant antidepressants antidote antigen antim antioxid antioxidant
    antioxidants antip antiqu antique antiquity antis antit antitrust antiv ants anus anx anxiety anxious any anybody
    anymore anyone anything anytime anyway anyways anywhere apart apartheid apartment apartments ape aperture apes apex
    aph api apiece apocalypse apocalyptic apolog apologies apologise apologised apologize apologized apologizing apology
    apopt apost apostle apostles app appalled appalling appar apparatus apparel apparent apparently appe appeal appealed
    appealing appeals appear appearance appearances appeared appearing appears appease appell appellant appellate append
    appendix appet appetite appl applaud applauded applause apple apples appliance appliances applic applicable
    applicant applicants application applications applied applies apply applying appoint appointed appointing
    appointment appointments appra appraisal appre appreci appreciate appreciated appreciation apprehend apprehended
    apprehens apprehension apprentice apprentices appro approach approached approaches approaching appropri appropriate
    appropriated appropriately appropriation appropriations approval approvals approve approved approves approving
    approx approximate approximately approximation apps apr apt aptly aqu aquarium aquatic arbit arbitrarily arbitrary
    arbitration arc arcade arcane arch archae archaeological archaeologists archaic arche archetype architect architects
    architectural architecture architectures archive archived archives arcs ard ardent ardu are area areas aren arena
    arenas arg args arguably argue argued argues arguing argument arguments arise arisen arises arising arist
    aristocracy arithmetic arm armed armies arming armor armored armour armoured arms army arom aroma aromatic arose
    around arous arousal aroused arr arra arrang arrange arranged arrangement arrangements arranging array arrays arrest
    arrested arresting arrests arri arrival arrivals arrive arrived arrives arriving arrog arrogance arrogant arrow
    arrows arsen arsenal arsenic arson art arte arter arteries artery arthritis artic article articles articulate
    articulated artif artifact artifacts artific artificial artificially artillery artisan artist artistic artists arts
    artwork asbestos asc ascend ascended ascending ascent ascert ascertain ash ashamed ashes ashore aside ask asked
    asking asks asleep aspect aspects asphalt aspir aspiration aspirations aspire aspirin aspiring ass assail assailant
    assailants assass assassin assassinate assassinated assassination assassins assault assaulted assaulting assaults
    assay assemb assemble assembled assemblies assembling assembly assert asserted asserting assertion assertions
    asserts asses assess assessed assessing assessment assessments asset assets asshole assign assigned assigning
    assignment assignments assigns assimil assist assistance assistant assistants assisted assisting assists associ
    associate associated associates association associations assorted assortment assum assume assumed assumes assuming
    assumption assumptions assurance assurances assure assured assures ast aster asteroid asteroids asthma aston
    astonished astonishing astounding astron astronaut astronauts astronomer astronomers astronomical astronomy astroph
    asylum asymm async asynchronous ate ath athe atheism atheist atheists athlet athlete athletes athletic athleticism
    athletics atmosp atmosphere atmospheric atom atomic atoms atop atro atroc atrocities att attach attached attaches
    attaching attachment attachments attack attacked attacker attackers attacking attacks attain attained attainment
    attempt attempted attempting attempts atten attend attendance attendant attendants attended attendees attending
    attends attent attention attentive attest attic attire attitude attitudes attm attorney attorneys attract attracted
    attracting attraction attractions attractive attractiveness attracts attribut attributable attribute attributed
    attributes attribution attrition auction auctions aud audi audible audience audiences audio audit audition auditor
    auditory audits aug augment augmented aunt aur aura ausp aust austerity aut auth authent authentic authenticated
    authentication authenticity author authored authorised authoritarian authoritative authorities authority
    authorization authorize authorized authorizing authors autism autistic auto autobi autobiography autoimmune autom
    automakers automate automated automatic automatically automation automobile automobiles automotive autonom
    autonomous autonomy autop autopsy autos autumn aux auxiliary avail availability available aval avalanche avatar aven
    avenue avenues aver average averaged averages averaging aversion avert avg aviation avid avocado avoid avoidance
    avoided avoiding avoids awa await awaited awaiting awaits awake awaken awakened awakening award awarded awarding
    awards aware awareness away awe awesome awful awfully awhile awkward awkwardly awoke awoken axe axes axis axle bab
    babe babies baby babys bachelor back backbone backdoor backdrop backed backend backer backers backfield background
    backgrounds backing backlash backlog backpack backs backstage backstory backup backups backward backwards backyard
    bacon bacter bacteria bacterial bad badass badge badges badly baff baffled bag baggage bags bail bailed bailout bait
    bake baked baker bakery baking bal balance balanced balances balancing balcon balcony bald balk ball ballet
    ballistic balloon balloons ballot ballots ballpark balls bamboo ban banana bananas band bandits bands bandwagon
    bandwidth bang banging banished bank banker bankers banking bankrupt bankruptcy banks banned banner banners banning
    banquet bans banter bapt baptism baptized bar barb barbar barbaric barbecue bare barely barg bargain bargaining bark
    barking barley barn barr barracks barrage barred barrel barrels barren barric barrier barriers barring bars bart
    bartender bas basal base baseball based baseless baseline baseman basement bases bash bashing basic basically basics
    basil basin basis bask basket basketball baskets bass bast bastard bat batch batches bath bathing bathroom bathrooms
    baths bats batt battalion batted batter battered batteries batters battery batting battle battled battlefield
    battleground battles battling bay beach beaches beacon bead beads beam beams bean beans bear beard bearded bearer
    bearing bearings bears beast beasts beat beaten beating beats beaut beautiful beautifully beauty bec became because
    beck become becomes becoming bed bedrock bedroom bedrooms beds bee beef been beer beers bees beet beetle beetles
    before beforehand befriend beg began begg begged begging begin beginner beginners beginning beginnings begins begs
    begun beh behalf behav behave behaved behaves behavi behaving behavior behavioral behaviors behaviour behavioural
    behaviours behest behind behold being beings bel belie belief beliefs believable believe believed believer believers
    believes believing bell bellig bells belly belong belonged belonging belongings belongs beloved below belt belts ben
    bench benches benchmark benchmarks bend bending bends bene beneath benef benefic beneficial beneficiaries
    beneficiary benefit benefited benefiting benefits benevolent benign bent benz ber bere berries berth bes beside
    besides besie besieged best bestowed bestselling bet beta betray betrayal betrayed bets better betting between
    beverage beverages beware bewild beyond bias biased biases bible biblical bicy bicycl bicycle bicycles bid bidder
    bidding bids big bigger biggest bigot bigotry bike bikes biking bikini bil bilateral bilingual bill billboard
    billboards billed billing billion billionaire billionaires billions bills bin binaries binary bind binding bindings
    binds binge bins bio biochemical biod biodiversity biography biological biologically biologist biologists biology
    biom biomark biomass biome biomedical bios biotech bip bipartisan bipolar bir bird birds birth birthday birthplace
    births bis bisc biscuits bisexual bishop bishops bit bitch bitcoin bitcoins bite bites biting bits bitten bitter
    bitterly bitterness bitters bizarre black blacklist blackmail blackout blacks bladder blade blades blah blame blamed
    blames blaming bland blank blanket blankets blasp blasphemy blast blasted blaster blasting blasts blat blatant
    blatantly blaze blazing ble bleach bleak bleed bleeding blend blended blender blending blends bless blessed blessing
    blessings blew blight blind blinded blinding blindly blindness blink blinked blinking bliss blister blitz blo
    bloated blob bloc block blockade blockbuster blockchain blocked blocker blockers blocking blocks blog blogger
    bloggers blogging blogs blond blonde blood bloodshed bloodstream bloody bloom bloss blot blow blowing blown blows
    blu blue blueprint blues bluff blunt bluntly blur blurred blurry blush board boarded boarding boards boast boasted
    boasting boasts boat boats bob bod bodies bodily body bog bogus boil boiled boiler boiling boils bol bold boldly
    bolst bolster bolstered bolt bolted bolts bom bomb bombard bombardment bombed bomber bombers bombing bombings bombs
    bombshell bon bona bond bondage bonded bonding bonds bone bones bonus bonuses boo boobs book booked booking booklet
    bookmark books bookstore bool boolean boom booming boon boost boosted booster boosters boosting boosts boot booted
    booth booths boots booze border bordering borderline borders bore bored boredom boring born borne borough borrow
    borrowed borrower borrowers borrowing bos boss bosses bot botched both bother bothered bothering bothers bots bott
    bottle bottled bottleneck bottles bottom bou bought bould boulder boun bounce bounced bounces bouncing bound
    boundaries boundary bounded bounds bount bounty bour bourbon bourgeois bourgeoisie bout boutique bouts bow bowed
    bowel bowl bowling bowls bows box boxed boxer boxes boxing boy boycot boycott boyfriend boys bra brace bracelet
    braces bracket brackets bragging brain brains brainstorm brake brakes braking branch branches branching brand
    branded branding brands bras brass brav brave bravery brawl brazen bre breach breached breaches breaching bread
    breadth break breakdown breaker breakfast breaking breakout breaks breakthrough breakup breast breastfeeding breasts
    breat breath breathe breathed breathing breaths breathtaking bred bree breed breeding breeds breeze brethren brew
    brewed brewer breweries brewers brewery brewing bri bribe bribery bribes brick bricks brid bride bridge bridges
    brief briefed briefing briefings briefly briefs brig brigade bright brighter brightest brightly brightness brill
    brilliance brilliant brilliantly brim bring bringing brings brink brisk brist brittle bro broad broadband broadcast
    broadcaster broadcasters broadcasting broadcasts broaden broader broadly broccoli broch broke broken broker
    brokerage brokers bron bronze brood broom broth brother brothers brought brow brown browse browser browsers browsing
    bru bruised bruises bruising brun brunch brunt brush brushed brushes brushing brut brutal brutality brutally brute
    bub bubble bubbles buck bucket buckets buckle bucks bud buddies budding buddy budget budgetary budgets buds buf buff
    buffalo buffer buffers buffet buffs bug buggy bugs build builder builders building buildings builds buildup built
    bul bulb bulbs bulk bulky bull bulldo bullet bulletin bullets bullied bullies bullish bullpen bulls bullshit bully
    bullying bum bump bumped bumper bumps bun bunch bund bundle bundled bundles bung bunk bunker bunny buoy bur burd
    burden burdens bureau bureaucr bureaucracy bureaucratic bureaucrats burg burgeoning burger burgers burgl burglary
    burial buried burn burned burner burning burns burnt burst bursting bursts bury burying bus buses bush bushes
    busiest business businesses businessman businessmen bust busted bustling busy but butcher butt butter butterflies
    butterfly buttocks button buttons buy buyer buyers buying buys buzz buzzing bye bypass bystand bystanders byte bytes
    cab cabal cabbage cabin cabinet cabinets cable cables cac cache cached caches caching cad caf cafe cafes cafeteria
    caffe caffeine cage cages cake cakes cal calam calc calcium calcul calculate calculated calculates calculating
    calculation calculations calculator calculus calendar calendars calf calib caliber calibr calibrated calibration
    caliphate call callback called caller calling calls calm calmed calming calmly caloric calorie calories calves cam
    came camel cameo camer camera cameras camoufl camouflage camp campaign campaigned campaigner campaigners campaigning
    campaigns camping camps campus campuses can canal cance cancel canceled cancell cancellation cancelled cancer
    cancers cand candid candidacy candidate candidates candle candles candy cane canine cann cannabin cannabinoid
    cannabinoids cannabis canned cannibal cannon cannons cannot canoe canon canonical canopy cans cant canv canvas
    canyon cap capabilities capability capable capac capacities capacitor capacity cape capit capita capital capitalism
    capitalist capitalists capitalize capitals capped caps capsule capsules capt captain captains captcha caption
    captive captives captivity capture captured captures capturing car caramel caravan carb carbohyd carbohydrate
    carbohydrates carbon carbs carc carcin card cardboard cardiac cardinal cardio cardiovascular cards care cared career
    careers careful carefully careg caregivers careless cares cargo caric caricature caring carn carnage carniv carp
    carpet carriage carried carrier carriers carries carrot carrots carry carrying cars cart cartel cartels cartoon
    cartoons cartridge cartridges carts carve carved carving cas casc cascade case cases cash casing casino casinos cass
    cassette cast caste caster casting castle castles casts casual casually casualties casualty cat catalog catalogue
    cataly catalyst catapult catast catastrophe catastrophic catch catcher catches catching catchy categ categor
    categories categorized category cater catering cath cathedral cats cattle caucus caucuses caught caul caus causal
    causation cause caused causes causing caut caution cautioned cautious cautiously cav caval cavalry cave caveat
    caveats cavern caves cavity cease ceased ceasefire ceases ceiling ceilings cel cele celeb celebr celebrate
    celebrated celebrates celebrating celebration celebrations celebrities celebrity celestial cell cellar cellphone
    cells cellul cellular cement cemetery cens censor censored censorship census cent center centered centerpiece
    centers centimeters centr central centralized centrally centre centres centrif centrist cents centuries century cer
    ceramic cere cereal cerebral ceremon ceremonial ceremonies ceremony cert certain certainly certainty certific
    certificate certificates certification certified certify certs cerv cervical cess cessation cha chain chained chains
    chair chaired chairman chairs chalk chall challeng challenge challenged challenger challengers challenges
    challenging chamber chambers champ champagne champion championed champions championship championships chance
    chancellor chances chang change changed changes changing channel channels chant chanted chanting chants chaos
    chaotic chap chapel chapter chapters char charact character characteristic characteristics characterization
    characterize characterized characters charcoal charg charge charged charger charges charging charism charisma
    charismatic charitable charities charity charm charming charms charred chars chart charter charts chase chased
    chasing chassis chast chat chats chatter chatting chau che cheap cheaper cheapest cheaply cheat cheated cheating
    check checked checking checklist checkout checkpoint checkpoints checks cheek cheeks cheer cheered cheerful cheering
    cheers chees cheese cheesy chef chefs chem chemical chemically chemicals chemist chemistry chemotherapy cher cherish
    cherished cherry chess chest chests chew chewing chi chic chick chicken chickens chicks chief chiefly chiefs child
    childbirth childcare childhood childish children chili chill chilled chilling chilly chim chimpan chimpanzees chin
    chip chips chipset chirop chlor chloride chlorine cho chocolate choice choices choir choke choked choking
    cholesterol choose chooses choosing chop chopped chopping chops chord chords chore chores chorus chose chosen christ
    chrom chrome chromos chromosome chromosomes chron chronic chronically chronological chuck chuckle chuckled chunk
    chunks church churches churn cider cig cigar cigarette cigarettes cigars cinem cinema cinematic cinnamon cipher cir
    circ circa circadian circle circled circles circling circuit circuitry circuits circular circulate circulated
    circulating circulation circum circumcised circumcision circumference circumst circumstance circumstances circumvent
    circus cis cit citation citations cite cited cites cities citing citiz citizen citizens citizenship citrus city civ
    civic civil civilian civilians civilisation civilization civilizations civilized cla clad claim claimant claimants
    claimed claiming claims clam clamp clan clandestine clans clar clarification clarified clarify clarity clash clashed
    clashes clasp class classes classic classical classics classification classified classify classmate classmates
    classroom classrooms classy clause clauses claw claws clay cle clean cleaned cleaner cleaners cleaning cleans
    cleansing cleanup clear clearance cleared clearer clearing clearly clears clen clenched cler clergy cleric clerics
    clerk clerks clever clich click clicked clicking clicks client clients cliff cliffs clim climate climates climax
    climb climbed climbers climbing climbs clin clinch cling clinging clinic clinical clinically clinicians clinics clip
    clipboard clipped clipping clips clitor clo cloak cloaked clock clocks clone clones cloning clos close closed
    closely closer closes closest closet closing closure closures clot cloth clothed clothes clothing cloud clouds
    cloudy clout cloves clown club clubhouse clubs clue clueless clues clumsy clust cluster clustered clusters clut
    clutch clutching clutter cmd coach coached coaches coaching coal coales coalition coarse coast coastal coaster
    coastline coasts coat coated coating coats coax cob coc cocaine cock cockpit cocktail cocktails cocoa coconut cod
    code codec coded codes coding coefficient coefficients coer coerc coerced coercion coercive coff coffee coffers
    coffin cog cogn cognition cognitive coh coherent cohesion cohesive cohort cohorts coil coils coin coinc coincide
    coincided coincidence coincides coined coins col cold colder coli coll collabor collaborate collaborated
    collaborating collaboration collaborations collaborative collaborator collaborators collagen collaps collapse
    collapsed collapses collapsing collar collateral colle colleague colleagues collect collected collecting collection
    collections collective collectively collector collectors collects colleg college colleges collegiate collide
    collided collision collisions collusion colon colonel colonial colonialism colonies colonists colonization colony
    color colored colorful coloring colors colossal colour coloured colourful colours column columnist columns com coma
    comb combat combatants combating combination combinations combine combined combines combining combo combos combust
    combustion come comeback comed comedian comedians comedic comedy comes comet comfort comfortable comfortably
    comforting comic comics coming comm comma command commanded commander commanders commanding commandments commands
    commem commemor commemorate commence commenced commencement commend comment commentary commentator commentators
    commented commenter commenters commenting comments commer commerce commercial commercially commercials commission
    commissioned commissioner commissioners commissions commit commitment commitments commits committed committee
    committees committing commod commodities commodity common commonly commonplace commons commun communal communicate
    communicated communicates communicating communication communications communion communism communist communists
    communities community commute commuter commuters commuting comp compact compan companies companion companions
    company compar comparable comparative comparatively compare compared compares comparing comparison comparisons
    compartment compass compassion compassionate compat compatibility compatible compe compel compelled compelling
    compens compensate compensated compensation compet compete competed competence competent competing competition
    competitions competitive competitiveness competitor competitors compilation compile compiled compiler compiling
    compl complain complainant complained complaining complains complaint complaints comple complement complementary
    complete completed completely completes completing completion complex complexes complexion complexities complexity
    compliance compliant complicate complicated complication complications complicit complicity complied compliment
    complimentary compliments comply complying component components compos compose composed composer composing composite
    composition compositions compost composure compound compounded compounds compr comprehend comprehens comprehension
    comprehensive compress compressed compression compressor comprise comprised comprises comprising comprom compromise
    compromised compromises compromising compuls compulsion compulsory comput computation computational compute computed
    computer computers computing comr comrade comrades con conc conce conceal concealed conced concede conceded concedes
    conceivable conceive conceived concent concentrate concentrated concentrating concentration concentrations concept
    conception conceptions concepts conceptual concern concerned concerning concerns concert concerted concerts concess
    concession concessions concise conclud conclude concluded concludes concluding conclusion conclusions conclusive
    conco concoct concrete concurrent concurrently concussion cond condem condemn condemnation condemned condemning
    condemns condensed condesc condition conditional conditioned conditioning conditions condo condol condolences condom
    condoms condone condos condu conduc conducive conduct conducted conducting conductor conducts conduit cone cones
    conf confer conference conferences conferred confess confessed confession confessions confid confidence confident
    confidential confidentiality confidently config configuration configurations configure configured confined
    confinement confines confir confirm confirmation confirmed confirming confirms confisc confiscated conflic conflict
    conflicted conflicting conflicts conform conformity confounding confront confrontation confronted confronting
    confronts confuse confused confusing confusion congen congest congestion conglomer conglomerate congr congrat
    congratulate congratulated congratulations congreg congregation congress congressional congressman conj conject
    conjecture conjunction conn connect connected connecting connection connections connectivity connector connectors
    connects conqu conquer conquered conquering conquest cons conscience conscientious conscious consciously
    consciousness consec consecut consecutive consensual consensus consent consequ consequence consequences
    consequential consequently conserv conservation conservatism conservative conservatives conserve consider
    considerable considerably consideration considerations considered considering considers consist consisted
    consistency consistent consistently consisting consists consolation console consoles consolid consolidate
    consolidated consolidation conson consortium conspic conspicuous conspir conspiracy conspiring const constant
    constantly constants constellation constit constitu constituencies constituency constituent constituents constitute
    constituted constitutes constitution constitutional constitutionally constrained constraint constraints construct
    constructed constructing construction constructive constructor constructs construed consulate consult consultancy
    consultant consultants consultation consultations consulted consulting consum consume consumed consumer consumers
    consumes consuming consumption cont contact contacted contacting contacts contag contagious contain contained
    container containers containing containment contains contam contamin contaminants contaminated contamination contem
    contempl contemplate contemplated contemplating contemplation contempor contemporaries contemporary contempt contend
    contended contender contenders contends content contention contentious contents contest contestant contestants
    contested contests context contexts contextual contiguous contin continent continental continents conting
    contingency contingent continu continual continually continuation continue continued continues continuing continuity
    continuous continuously continuum contr contra contrace contraception contraceptive contraceptives contract
    contracted contracting contraction contractor contractors contracts contractual contrad contradict contradicted
    contradiction contradictions contradictory contradicts contrary contrast contrasted contrasting contrasts contribut
    contribute contributed contributes contributing contribution contributions contributor contributors contro control
    controlled controller controllers controlling controls controvers controversial controversies controversy conv conve
    conven convened convenience convenient conveniently convent convention conventional conventions conver converge
    convergence convers conversation conversations conversion conversions convert converted converter convertible
    converting converts convey conveyed convict convicted conviction convictions convin convinc convince convinced
    convincing convol convoluted convoy cook cooked cooker cookie cookies cooking cooks cool cooldown cooled cooler
    coolest cooling cooper cooperate cooperating cooperation cooperative coord coordin coordinate coordinated
    coordinates coordinating coordination coordinator cop cope copied copies coping copper cops copy copying copyright
    copyrighted cor coral cord cords core cores corn corner cornerback corners cornerstone coron coronary coroner corp
    corpor corporate corporation corporations corps corpse corpses corpus correct corrected correcting correction
    correctional corrections corrective correctly correctness correl correlate correlated correlates correlation
    correlations correspond correspondence correspondent corresponding corresponds corrid corridor corridors corro
    corrobor corros corrosion corrupt corrupted corruption cort cortex cortical cortisol cos cosmetic cosmetics cosmic
    cosmos cost costing costly costs costume costumes cottage cotton cou couch cough coughing could couldn coun council
    councill councillor councillors councils counsel counseling counselling counselor counselors count countdown counted
    counter counteract countered counterfe counterfeit countering counterpart counterparts counterproductive counters
    counterterrorism counties counting countless countries country countryside counts county coup couple coupled couples
    coupling coupon coupons cour courage courageous courier course courses court courtesy courthouse courtroom courts
    courtyard cous cousin cousins cout cov covari cove covenant cover coverage covered covering covers covert coveted
    cow coward cowardly cowboy cowork coworkers cows coy cozy cpu cra crab crabs crack crackdown cracked cracking cracks
    cradle craft crafted crafting crafts cram crammed cramped cran crane crank crap crappy crash crashed crashes
    crashing crate crater crates crave craving craw crawl crawled crawling craz crazy cre cream creamy creat create
    created creates creatine creating creation creations creative creatively creativity creator creators creature
    creatures cred credential credentials credibility credible credit credited creditor creditors credits creed creek
    creep creeping creeps creepy crem crept crest crew crews crib cricket cried cries crim crime crimes criminal
    criminality criminally criminals crimson cringe cripp crippled crippling cris crises crisis crisp crispy crit
    criteria criterion critic critical critically criticised criticism criticisms criticize criticized criticizing
    critics critique critiques cro crochet crocod crooked crop cropped crops crore cross crossed crosses crossing
    crossings crossover crotch crou crow crowd crowded crowdfunding crowds crown crowned cru cruc crucial crucifix crude
    cruel cruelty cruise cruiser cruising crumble crumbling crunch crus crusade crush crushed crushing crust cry crying
    crypt cryptic crypto cryptoc cryptocurrencies cryptocurrency cryptographic cryptography cryst crystal crystall
    crystals cub cube cubes cubic cuc cue cues cuff cuisine cul culinary cull culmin culminated culminating culmination
    culp culprit cult cultiv cultivate cultivated cultivating cultivation cultural culturally culture cultured cultures
    cum cumbers cumbersome cumulative cunning cunt cup cups cur curated curator curb cure cured cures curfew curing
    curiosity curious curiously curl curled curls curly currencies currency current currently currents curric curriculum
    curry curs curse cursed curses cursing cursor curtail curtain curtains curv curve curved curves cush cushion cust
    custod custody custom customary customer customers customizable customization customize customized customs cut cute
    cutoff cuts cutter cutting cyan cyber cybersecurity cycl cycle cycles cycling cyclist cyclists cyl cylinder
    cylinders cyn cynical cynicism cyt cytok dab dad daddy dads daemon dag dagger daily dairy dam damage damaged damages
    damaging damn damned damning damp dams dan dance danced dancer dancers dances dancing danger dangerous dangerously
    dangers dangling dare dared daring dark darkened darker darkest darkness darling darn dart darts dash dashboard
    dashed dat data database databases datas dataset datasets date dated dates dating daughter daughters daunting david
    davidjl dawn day daylight days daytime dazz dazzling dead deadliest deadline deadlines deadly deaf deal dealer
    dealers dealership dealing dealings deals dealt dean dear dearly death deaths deb debacle debate debated debates
    debating debian debilitating debit debris debt debtor debts debug debugger debugging debunk debunked debut debuted
    dec decad decade decades decap decay decaying dece deceased deceit deceive deceived decency decent decentral
    decentralized deception deceptive decide decided decidedly decides deciding decimal decipher decision decisions
    decisive decisively deck decks decl declaration declarations declare declared declares declaring declass decline
    declined declines declining decode decoding decom decomp decon decor decorated decoration decorations decorative
    decre decrease decreased decreases decreasing decree decriminal decrypt ded dedicate dedicated dedication deduct
    deducted deductible deduction deductions deed deeds deem deemed deems deep deepen deepening deeper deepest deeply
    deer def defamation default defaults defe defeat defeated defeating defeats defect defective defects defence
    defences defend defendant defendants defended defender defenders defending defends defense defenseman defenses
    defensive defensively defer deferred defiance defiant defic deficiencies deficiency deficient deficit deficits
    defied defin define defined defines defining definite definitely definition definitions definitive definitively
    deflation deflect deforestation deform deft defunct defund defy deg degener degradation degrade degraded degrading
    degree degrees dehuman dehyd dehydration deities deity del delay delayed delaying delays dele deleg delegate
    delegated delegates delegation delet delete deleted deleting deletion deliber deliberate deliberately deliberations
    delic delicate delicious delight delighted delightful delim deline delinqu delinquent deliver delivered deliveries
    delivering delivers delivery delta delusion delusional delusions delve dem demand demanded demanding demands
    demeanor dement dementia demise demo democr democracies democracy democrat democratic democratically demographic
    demographics demol demolished demolition demon demonic demons demonstr demonstrate demonstrated demonstrates
    demonstrating demonstration demonstrations demonstrators demoral demos den denial denied denies denim denomin
    denomination denominations denote denotes denounce denounced denouncing dens dense densely density dent dental
    dentist deny denying dep depart departed departing department departments departure departures depend depended
    dependence dependencies dependency dependent depending depends depict depicted depicting depiction depictions
    depicts depl depleted depletion deploy deployed deploying deployment deployments deport deportation deported depos
    deposit deposited deposition deposits depot deprecated depreciation depress depressed depressing depression
    depressive depri deprivation deprive deprived depth depths deputies deputy der derail derailed derby dere
    deregulation deriv derivative derivatives derive derived derives dermat derog derogatory des desc descend descendant
    descendants descended descending descent describ describe described describes describing descript description
    descriptions descriptive descriptor desert deserted deserts deserve deserved deserves deserving design designate
    designated designation designed designer designers designing designs desirable desire desired desires desk desks
    desktop desolate desp despair desper desperate desperately desperation despicable despise despised despite dessert
    desserts dest destabil destination destinations destined destiny destro destroy destroyed destroyer destroying
    destroys destruct destruction destructive det detach detached detachment detail detailed detailing details detain
    detained detainee detainees detect detectable detected detecting detection detective detectives detector detectors
    detects detention deter deterior deteriorated deteriorating deterioration determin determination determine
    determined determines determining deterrence deterrent deton detonated detox detract detractors detrim detriment
    detrimental dev deval devast devastated devastating devastation develop developed developer developers developing
    development developmental developments develops deviation deviations device devices devil devils devise devised
    devoid devote devoted devotion devout devs dex dexter dexterity diabetes diabetic diagn diagnose diagnosed diagnoses
    diagnosis diagnostic diagonal diagram diagrams dial dialect dialog dialogue diam diameter diamond diamonds diaper
    diapers diarr diarrhea diary dice diced dich dick dict dictate dictated dictates dictator dictators dictatorship
    diction dictionary did didn didnt die died dies diesel diet dietary diets diff differ differe differed difference
    differences different differential differentiate differentiated differentiation differently differing differs
    difficult difficulties difficulty diffuse diffusion dig digest digestion digestive digging digit digital digitally
    digits dign dignity digs dil dile dilemma dilig diligence diligent diligently diluted dim dime dimension dimensional
    dimensions dimin diminish diminished diminishing din diner ding dining dinner dinners dinosaur dinosaurs dioxide dip
    diplom diploma diplomacy diplomat diplomatic diplomats dipped dipping dips dir dire direct directed directing
    direction directional directions directive directives directly director directories directors directory directs dirt
    dirty dis disabilities disability disable disabled disabling disadvant disadvantage disadvantaged disadvantages
    disag disagree disagreed disagreement disagreements disagrees disapp disappear disappearance disappeared
    disappearing disappears disappoint disappointed disappointing disappointment disappro disapproval disapprove disarm
    disaster disasters disastrous disav disband disbanded disbel disbelief disc discard discarded discern discharge
    discharged discipl disciple disciples disciplinary discipline disciplined disciplines discl disclaim disclaimer
    disclose disclosed disclosing disclosure disclosures disco discomfort disconnect disconnected discont discontent
    discontin discontinued discord discount discounted discounts discour discourage discouraged discouraging discourse
    discover discovered discoveries discovering discovers discovery discredit discredited discreet discrep discrepancies
    discrepancy discrete discretion discretionary discrim discriminate discriminated discriminating discrimination
    discriminatory discs discuss discussed discusses discussing discussion discussions disdain dise disease diseases
    disemb disembark disenfranch diseng disg disgr disgrace disgruntled disgu disguise disguised disgust disgusted
    disgusting dish dishes dishon dishonest disillusion disinfect disinformation disingen disinteg disk disks disl
    dislike disliked dism dismal dismant dismantle dismantled dismantling dismay dismiss dismissal dismissed dismissing
    dismissive disob disobedience disorder disorderly disorders disp dispar disparate disparities disparity dispatch
    dispatched dispatcher dispel dispens dispensaries dispensary dispers disperse dispersed displ displaced displacement
    display displayed displaying displays disple displeasure dispos disposable disposal dispose disposed disposition
    dispro disproportion disproportionate disproportionately dispute disputed disputes disqual disqualified disreg
    disregard disrespect disrespectful disrupt disrupted disrupting disruption disruptions disruptive diss dissatisf
    dissatisfaction dissatisfied disse dissect dissemin dissemination dissent dissenting dissertation dissidents dissip
    dissolution dissolve dissolved disson dissu dist distance distances distant distilled distinct distinction
    distinctions distinctive distinctly distingu distinguish distinguished distinguishes distinguishing distort
    distorted distortion distortions distract distracted distracting distraction distractions distraught distress
    distressed distribut distribute distributed distributing distribution distributions distributor distributors
    district districts distrust distur disturb disturbance disturbances disturbed disturbing ditch div dive diver
    divergence divers diverse diversion diversity divert diverted dives divest divid divide divided dividend dividends
    divides dividing divine diving division divisions divisive divor divorce divorced divul dizz dmg doc dock docker
    docking docks docs doct doctor doctoral doctors doctr doctrine doctrines document documentaries documentary
    documentation documented documenting documents dod dodge dodged dodging does doesn doesnt dog dogged dogma dogs doi
    doing doll dollar dollars dolls dolphin dolphins dom domain domains dome domest domestic domestically domin
    dominance dominant dominate dominated dominates dominating domination dominion don donate donated donating donation
    donations done donkey donor donors dont doom doomed door doors doorstep doorway dop dopamine dope doping dorm
    dormant dors dorsal dos dosage dose doses dossier dot dots dotted dou doub double doubled doubles doubling doubt
    doubted doubtful doubtless doubts dough dove dow down downed downfall downgrade downhill download downloadable
    downloaded downloading downloads downright downs downside downstairs downstream downt downtime downtown downturn
    downward downwards dozen dozens dra dracon draconian draft drafted drafting drafts drag dragged dragging dragon
    dragons drain drainage drained draining drains dram drama dramas dramatic dramatically drank draped drastic
    drastically draw drawback drawbacks drawer drawing drawings drawn draws dread dreaded dreadful dream dreamed
    dreaming dreams dred dress dressed dresses dressing drew dri drib dried drift drifted drifting drill drilled
    drilling drills drink drinkers drinking drinks drip dripping drive driven driver drivers drives driveway driving dro
    droid drone drones drop dropped dropping drops drought drove drown drowned drowning dru drug drugs drum drummer
    drums drunk drunken dry drying dst dstg dual dub dubbed dubious duck ducks duct dude dudes due duel dues dug dull
    duly dumb dummy dump dumped dumping dumps dun dungeon dungeons dunk dunno duo dup dupl duplicate duplication dur
    durability durable duration during dusk dust dusty duties duty dwar dwarf dwarves dwell dwelling dwellings dwind
    dwindling dye dyed dying dyn dynam dynamic dynamically dynamics dynasty dys dysfunction dysfunctional dysph dystop
    dystopian each eager eagerly eagle ear earlier earliest early earn earned earners earnest earning earnings earns
    ears earth earthly earthqu earthquake earthquakes eas ease eased easier easiest easily easing east eastern easy eat
    eaten eater eating eats eaves ebook ecc eccentric echo echoed echoes echoing eclectic eclips eclipse eco ecological
    ecology econom economic economical economically economics economies economist economists economy ecosystem
    ecosystems ecstasy ecstatic ect edge edged edges edible edit edited editing edition editions editor editorial
    editors edits educ educate educated educating education educational educator educators eerie eff effect effected
    effective effectively effectiveness effects effic efficacy efficiency efficient efficiently effort effortlessly
    efforts egalitarian egg eggs ego egreg egregious eight eighteen eighteenth eighth eighty either ejac eject ejected
    elabor elaborate elaborated elapsed elastic elbow elbows eld elder elderly elders eldest ele elect elected electing
    election elections elector electoral electorate electors electr electric electrical electricity electro electrode
    electrodes electroly electrom electromagnetic electron electronic electronically electronics electrons eleg elegance
    elegant element elemental elementary elements eleph elephant elephants elev elevate elevated elevation elevator
    eleven elf elic elicit elig eligibility eligible elim eliminate eliminated eliminates eliminating elimination elite
    elites ell ellipt elong eloqu else elsewhere eluc elusive elves email emailed emails eman emanating emanc
    emancipation emb embargo embark embarked embarrass embarrassed embarrassing embarrassment embassies embassy
    embattled embed embedded embell emblem embod embodied embodies embodiment embodiments embody embold embr embrace
    embraced embraces embracing embro embroiled embry embryo embryonic embryos emer emerge emerged emergence emergencies
    emergency emerges emerging eminent emission emissions emit emits emitted emitting emoji emot emotion emotional
    emotionally emotions empath empathy emperor emph emphas emphasis emphasize emphasized emphasizes emphasizing
    emphatically empir empire empires empirical employ employed employee employees employer employers employing
    employment employs empower empowered empowering empowerment empt emptied emptiness empty emulate emulation emulator
    enable enabled enables enabling enact enacted enactment enc encamp encaps enchant enchanted enchantment encl enclave
    enclosed enclosure encode encoded encoding encomp encompass encompasses encount encounter encountered encountering
    encounters encour encourage encouraged encouragement encourages encouraging encro encrypt encrypted encryption
    encyclopedia end endanger endangered ende endeav endeavor endeavors endeavour ended endemic endif ending endings
    endless endlessly endogenous endors endorse endorsed endorsement endorsements endorsing endot endowed endpoint ends
    endurance endure endured enduring enemies enemy ener energ energetic energies energy enforce enforced enforcement
    enforcing eng engage engaged engagement engagements engages engaging engine engineer engineered engineering
    engineers engines english engraved engulf engulfed enh enhance enhanced enhancement enhancements enhances enhancing
    enigmatic enjoy enjoyable enjoyed enjoying enjoyment enjoys enlarg enlarge enlarged enlight enlightened
    enlightenment enlist enlisted enorm enormous enormously enough enqu enraged enrich enriched enrichment enrol enroll
    enrolled enrollment ens ensemble enshr ensl enslaved ensu ensued ensuing ensure ensured ensures ensuring ent entail
    entails entangled enter entered entering enterprise enterprises enters entert entertain entertained entertaining
    entertainment enthus enthusi enthusiasm enthusiast enthusiastic enthusiastically enthusiasts enticing entire
    entirely entirety entit entities entitle entitled entitlement entity entr entrance entrances entrants entrenched
    entreprene entrepreneur entrepreneurial entrepreneurs entrepreneurship entries entropy entrusted entry enum enumer
    env envelop envelope environment environmental environmentalists environmentally environments envis envision
    envisioned envoy envy enz enzyme enzymes epic epid epidem epidemic epigen epile epilepsy epis episode episodes epist
    epit epoch equ equal equality equally equals equate equation equations equilibrium equip equipment equipped
    equitable equity equival equivalent equivalents era erad eradicate eras erase erased erect erected erection erg
    eroded erosion erotic err erratic errone erroneous error errors eru erupt erupted eruption esc escal escalate
    escalated escalating escalation escape escaped escapes escaping esche escort escorted esoteric esp especially
    espionage esports espresso ess essay essays essence essential essentially essentials est estab establish established
    establishes establishing establishment establishments estate estates este esteem esteemed estim estimate estimated
    estimates estimating estimation estranged estrogen etc etched eternal eternity eth ethanol ether ethic ethical
    ethics ethn ethnic ethnicity ethos etiquette euph euphem euro euros eurozone euth evac evacuate evacuated evacuation
    evade eval evaluate evaluated evaluates evaluating evaluation evaluations evangel evangelical evangelicals evapor
    evasion eve even evening evenings evenly event events eventual eventually ever everlasting every everybody everyday
    everyone everything everywhere evict eviction evid evidence evidenced evident evidently evil evils evoke evolution
    evolutionary evolve evolved evolves evolving exacerb exacerbate exacerbated exact exactly exagger exaggerated
    exaggeration exalted exam examination examinations examine examined examiner examines examining example examples
    exams exasper exc excav excavation exce exceed exceeded exceeding exceedingly exceeds excel excellence excellent
    except exception exceptional exceptionally exceptions excerpt excerpts excess excessive excessively exch exchange
    exchanged exchanges exchanging excise excited excitement exciting exclaim exclaimed exclude excluded excludes
    excluding exclus exclusion exclusive exclusively excruciating excuse excuses exec execut executable execute executed
    executes executing execution executions executive executives exempl exemplary exempt exempted exemption exemptions
    exerc exercise exercised exercises exercising exert exerted exh exha exhaust exhausted exhausting exhaustion
    exhaustive exhib exhibit exhibited exhibiting exhibition exhibitions exhibits exhilar exile exiled exist existed
    existence existential existing exists exit exited exiting exits exodus exoner exorc exotic exp expand expanded
    expanding expands expans expansion expansions expansive expect expectancy expectation expectations expected
    expecting expects exped expedition expel expelled expend expended expenditure expenditures expense expenses
    expensive exper experien experience experienced experiences experiencing experiment experimental experimentation
    experimented experimenting experiments expert expertise experts expiration expire expired expires expl explain
    explained explaining explains explan explanation explanations explanatory explicit explicitly explo explode exploded
    explodes exploding exploit exploitation exploited exploiting exploits explor exploration explore explored explorer
    explorers explores exploring explos explosion explosions explosive explosives exponent exponential exponentially
    export exported exporting exports expose exposed exposes exposing exposition exposure exposures expr express
    expressed expresses expressing expression expressions expressive expressly expulsion exqu exquisite ext extant
    extend extended extending extends extension extensions extensive extensively extent exterior extermin extermination
    external externally extinct extinction exting extingu extinguished extortion extr extra extract extracted extracting
    extraction extracts extrad extradition extraord extraordinarily extraordinary extrap extras extrater extravag
    extravagant extrem extreme extremely extremes extremism extremist extremists eye eyeb eyebrow eyebrows eyed eyeing
    eyel eyes eyewitness fab fabric fabricated fabrication fabrics fabulous fac facade face facebook faced faces facet
    facets facial facilit facilitate facilitated facilitates facilitating facilities facility facing fact faction
    factions facto factor factories factors factory facts factual facult faculties faculty fade faded fades fading fail
    failed failing failings fails failure failures faint faintly fair faire fairly fairness fairy faith faithful
    faithfully faiths fake faked fal fall fallacy fallen falling fallout falls fals false falsehood falsely fam fame
    famed familial familiar familiarity families family famine famous famously fan fanatic fanbase fanc fancy fandom
    fans fant fantas fantasies fantastic fantasy far fare fared fares farewell farm farmer farmers farming farmland
    farms fart farther fasc fascinated fascinating fascination fascism fascist fascists fashion fashionable fashioned
    fast fastball faster fastest fasting fat fatal fatalities fatally fate fateful father fathers fatig fatigue fats
    fatty fault faults faulty faux fav favor favorable favorably favored favoring favorite favorites favors favour
    favourable favoured favourite favourites fax fear feared fearful fearing fearless fears fearsome feas feasibility
    feasible feast feat feather feathers feats feature featured features featuring fec feces fed feder federal federally
    federation feds fee feeble feed feedback feeding feeds feel feeling feelings feels fees feet fel fell fellow fellows
    fellowship felon felony felt fem female females femin feminine feminism feminist feminists fence fences fencing fend
    fentanyl fer feral ferment fermentation fermented ferocious ferry fert fertil fertile fertility fertilizer ferv fest
    festival festivals festive festivities fet fetal fetch fetish fetus feud feudal fever few fewer fian fiance fiasco
    fiat fib fiber fibers fibre fict fiction fictional fictitious fid fide fidelity field fielded fielder fielding
    fields fierce fiercely fiery fif fifteen fifth fifty fig fight fighter fighters fighting fights figur figure figured
    figures figuring fil filament file filed filename files filesystem filib filibuster filing filings fill filled
    filler filling fills film filmed filming filmmaker filmmakers filmmaking films filter filtered filtering filters
    filthy fin final finale finalists finalized finally finals finan finance financed finances financial financially
    financing find finding findings finds fine fined finely finer fines finest fing finger fingerprint fingerprints
    fingers fingert fingertips finish finished finishes finishing finite fins fir fire firearm firearms fireball fired
    firefighter firefighters fireplace firepower fires firewall fireworks firing firm firmly firms firmware first
    firsthand fiscal fish fisher fisheries fisherman fishermen fishes fishing fist fists fit fitness fits fitt fitted
    fitting five fix fixation fixed fixes fixing fixme fixture fixtures flag flagged flags flagship flair flakes flame
    flames flaming flank flanked flap flare flared flares flash flashback flashbacks flashed flashes flashing flashlight
    flashy flask flat flats flatt flattened flattering flav flavor flavored flavorful flavors flavour flavours flaw
    flawed flawless flaws fle fled fledgling flee fleeing fleet fleeting fleets flesh flew flex flexibility flexible
    flick flickering flies flight flights flip flipped flipping flips flirt flo float floated floating floats flock
    flood flooded flooding floods floor floors floppy flora floral flour flourish flourished flourishing flow flowed
    flower flowering flowers flowing flown flows flu fluct fluctuations fluent fluffy fluid fluids flung fluor
    fluorescent fluoride flurry flush flushed flux fly flyer flyers flying fmt foam foc focal focus focused focuses
    focusing fodder foe foes fog foil fol fold folded folder folders folding folds foliage folk folklore folks foll
    follow followed follower followers following follows folly fond font fonts foo food foods fool fooled foolish fools
    foot footage football footballer footh foothold footing footnote footprint footprints footsteps footwear for foray
    forb forbid forbidden forbids forc force forced forceful forcefully forces forcibly forcing fore forearm forecast
    forecasting forecasts foreclosure forefront foregoing foreground forehead foreign foreigner foreigners foremost
    forensic foresee foreseeable foreskin forest forestry forests forever forfe forfeit forfeiture forg forge forged
    forget forgetting forging forgive forgiven forgiveness forgiving forgot forgotten fork forks form formal formally
    format formation formations formats formatted formatting formed former formerly formidable forming forms formula
    formulas formulate formulated formulation formulations fors fort forth forthcoming fortified fortnight fortress
    fortun fortunate fortunately fortune fortunes forty forum forums forward forwarded forwarding forwards foss fossil
    fossils fost foster fostering fou fought foul found foundation foundational foundations founded founder founders
    founding fountain four fourteen fourth fox fps fra fracking fract fraction fractions fracture fractured fractures
    fracturing frag fragile fragment fragmentation fragmented fragments fragrance frail fram frame framed frames
    framework frameworks framing franc franch franchise franchises frank frankly frantic frantically fraternity fraud
    fraudulent fraught fray fre freak freaking free freed freedom freedoms freeing freel freelance freely freeway freeze
    freezer freezes freezing freight fren french frenzy frequ frequencies frequency frequent frequently fres fresh
    freshly freshman freshmen freshwater fret fri friction fridge fried friend friendly friends friendship friendships
    fries frig fright frightened frightening fringe frivol frivolous fro frog frogs from front frontal frontier
    frontline frontman frontrunner fronts frost frown frowned froze frozen fru fructose fruit fruitful fruition fruits
    frust frustrated frustrating frustration frustrations fry frying fuck fucked fuckin fucking fue fuel fueled fueling
    fuelled fuels fug fugitive ful fulf fulfil fulfill fulfilled fulfilling fulfillment full fullback fuller fullest
    fully fumble fumes fun func function functional functionality functionally functioning functions fund fundament
    fundamental fundamentalist fundamentally fundamentals funded funding fundra fundraiser fundraising funds funer
    funeral fung fungi fungus funk funky funn funnel funny fur furious furiously furn furnace furnish furnished
    furniture furry furthe further furthermore fury fuse fused fusion fuss fut futile future futures futuristic fuzz
    fuzzy gad gadget gadgets gag gain gained gaining gains gal galactic galaxies galaxy gall galleries gallery gallon
    gallons galvan gam gamb gamble gambling game gameplay gamer gamers games gaming gamma gang gangs gap gaping gaps gar
    garage garbage gard garden gardening gardens garg garlic garment garments garn garner garnered garrison gas gases
    gasoline gasp gasped gast gastro gastrointestinal gate gates gateway gather gathered gathering gatherings gathers
    gau gauge gave gay gays gaze gazed gazing gcc gear geared gearing gears geek gel gelatin gem gems gen gender genders
    gene gener general generalized generally generals generate generated generates generating generation generational
    generations generator generators generic generosity generous generously genes genesis genetic genetically genetics
    genital genitals genius genocide genome genomes genomic genre genres gent gentle gentleman gentlemen gently genuine
    genuinely genus geo geographic geographical geographically geography geological geometric geometry geop geopolitical
    ger germ gest gestation gesture gestures get gets getting ghetto ghost ghosts giant giants gib gif gift gifted gifts
    gig gigantic gigg gigs gimm gimmick gin ginger gir girl girlfriend girlfriends girls gist git github give giveaway
    giveaways given gives giving glac glacier glaciers glad gladly glam glamorous glance glanced glances gland glands
    glare glared glaring glass glasses gle glean glide glim glimps glimpse glitch glitches glitter glob global
    globalization globally globe gloom gloomy glor glorious glory gloss glossy glove gloves glow glowing gluc glucose
    glue glued glut glutamate gluten gly glyc glyph glyphosate gmaxwell goal goalie goalkeeper goals goalt goaltender
    goat goats gob gobl goblin goblins god godd goddamn goddess gods goes goggles going gol gold golden golf gon gone
    gonna good goodbye goodies goodness goods goodwill goof goofy google goose gor gore gorge gorgeous gorilla gospel
    gossip got goto gotta gotten gou govern governance governed governing government governmental governments governor
    governors governs gown gra grab grabbed grabbing grabs grace graceful gracious grad grade graded grades gradient
    grading gradual gradually graduate graduated graduates graduating graduation graffiti graft grain grains gram
    grammar grams gran grand grandchildren granddaughter grandfather grandma grandmother grandparents grandson granite
    grant granted granting grants grap grape grapes graph graphene graphic graphical graphics graphs grapp grapple
    grappling grasp grasped grasping grass grassroots grat grate grateful gratification gratitude grav grave gravel
    graves graveyard gravitational gravity gravy gray graz grazing gre grease great greater greatest greatly greatness
    greed greedy green greenhouse greens greet greeted greeting greets gren grenade grenades grep grew grey gri grid
    grids grief griev grievance grievances grieving grill grilled grim grin grind grinding grinned grinning grip gripped
    gripping grips grit gritty grizz gro grocer groceries grocery groin groom grooming groove grop gross grossly
    grotesque grou ground groundbreaking grounded grounding grounds groundwater groundwork group grouped grouping groups
    grow growers growing grown grows growth gru gruesome grun grunt guarant guarantee guaranteed guaranteeing guarantees
    guard guarded guardian guardians guarding guards gubernatorial guerrilla guess guessed guesses guessing guest guests
    gui guid guidance guide guided guideline guidelines guides guiding guild guilt guilty guise guitar guitarist guitars
    gul gulf gull gum gun gunfire gunman gunmen gunned guns gunshot gunshots guru gust gut guts guy guys gym gymn habit
    habitable habitat habitats habits habitual hack hacked hacker hackers hacking hacks had hadn haha hail hailed hair
    hairc haircut hairs hairst hairy hal half halftime halfway hall hallmark halls halluc hallucinations hallway halt
    halted halting halves ham hamb hamm hammer hammered hampered hamstring hand handc handcuffed handcuffs handed
    handful handgun handguns handheld handic handing handle handled handler handlers handles handling handmade hands
    handset handshake handsome handwriting handwritten handy hang hangar hanged hanging hangs hapl happ happen happened
    happening happens happier happiest happily happiness happy har harass harassed harassing harassment harb harbor
    harbour hard hardcore hardened harder hardest hardly hardness hardship hardships hardware harm harmed harmful
    harming harmless harmon harmonic harmony harms harness harrowing hars harsh harsher harshly harvest harvested
    harvesting has hash hashes hashing hasht hashtag hasn hassle hast haste hastily hat hatch hatched hate hated hateful
    hates hath hating hatred hats haul hauled haun haunt haunted haunting have haven havens having havoc haw hawk hay
    haz hazard hazardous hazards haze head headache headaches headed header headers heading headlights headline
    headlined headlines headphone headphones headquartered headquarters heads headset headsets heal healed healer
    healing heals health healthcare healthier healthy heap hear heard hearing hearings hears heart heartbeat
    heartbreaking heartfelt hearts hearty heat heated heater heating heats heav heaven heavenly heavens heavier heaviest
    heavily heavy heavyweight heck hect hectares hed hedge heed heel heels hefty hegemony height heightened heights
    heinous heir heirs hel held helic helicop helicopter helicopters helium hell hello helm helmet helmets help helped
    helper helpers helpful helping helpless helps hem hemisphere hemor hemorrh hemp hen hence hep hepat hepatitis her
    herald herb herbal herbs herd herds here hereafter hereby hereditary herein heresy heritage hero heroes heroic
    heroin heroine heroism herpes hers herself hes hesitant hesitate hesitated hesitation heter heterogeneity
    heterosexual hex hey hiatus hiber hid hidden hide hideous hides hiding hier hierarch hierarchical hierarchy hig high
    higher highest highlight highlighted highlighting highlights highly highs highway highways hij hijab hijacked hike
    hikers hikes hiking hilar hilarious hill hills him himself hind hinder hindered hindsight hinge hinges hint hinted
    hints hip hipp hippocamp hippocampus hips hire hired hires hiring his hist histor historian historians historic
    historical historically histories history hit hitch hither hitherto hits hitter hitters hitting hive hoard hoax hob
    hobbies hobby hoc hockey hog hol hold holder holders holding holdings holds hole holes holiday holidays holiest
    holistic hollow holog holster holy hom homage home homebrew homegrown homeland homeless homelessness homemade
    homeowner homeowners homepage homer homers homes hometown homework homicide homicides homophobia homophobic
    homosexual homosexuality homosexuals hon hone honest honestly honesty honey honor honorable honorary honored
    honoring honors honour honoured hood hook hooked hooks hoop hoops hop hope hoped hopeful hopefully hopeless hopes
    hoping hopped hopping hops hor horde hordes horizon horizont horizontal horizontally horm hormonal hormone hormones
    horn horns horny horr horrend horrendous horrible horribly horrific horrified horrifying horror horrors hors horse
    horsepower horses hose hosp hospital hospitality hospitalized hospitals host hostage hostages hosted hostile
    hostilities hostility hosting hosts hot hotel hotels hotline hotly hots hotter hottest hour hourly hours hous house
    housed household households houses housing hover hovering how however href hrs html htt http https hub hubs hue hug
    huge hugely hugged hugging hugs huh hull hum human humane humanitarian humanities humanity humankind humanoid humans
    humble humid humidity humili humiliated humiliating humiliation humility humming humor humorous humour hump hun
    hundred hundreds hung hunger hungry hunt hunted hunter hunters hunting hunts hur hurd hurdle hurdles hurled
    hurricane hurricanes hurried hurry hurt hurting hurts hus husband husbands hust hut hybrid hybrids hyd hydra
    hydraulic hydro hydrogen hygiene hyp hype hyper hypers hypert hypertension hypnot hypoc hypocr hypocrisy
    hypocritical hypot hypothal hypothes hypotheses hypothesis hypothesized hypothetical hyster hysteria hysterical ibn
    ice iceberg icing icon iconic icons icy ide idea ideal ideally ideals ideas ident identical identifiable
    identification identified identifier identifiers identifies identify identifying identities identity ideological
    ideologically ideologies ideology idi idiosyncr idiot idiots idle idol idols ign ignite ignited ignition ignor
    ignorance ignorant ignore ignored ignores ignoring iii ill illeg illegal illegally illegitimate illicit illiter
    illness illnesses illum illuminate illuminated illuminating illumination illusion illusions illust illustrate
    illustrated illustrates illustrating illustration illustrations illustrious imag image imagery images imagin
    imaginable imaginary imagination imaginative imagine imagined imaging imagining imb imbalance img imitate imitation
    imm immature immedi immediate immediately immense immensely immersed immersion immersive immigrant immigrants
    immigration imminent immobil immoral immortal immortality immun immune immunity immutable imp impact impacted
    impacting impacts impair impaired impairment impart impartial impat impatient impe impeachment impecc imped
    impedance impede impending imper imperative imperfect imperial imperialism imperialist imperson impetus impl implant
    implanted implants implement implementation implementations implemented implementing implements implicated
    implication implications implicit implicitly implied implies imply implying import importance important importantly
    imported importing imports impose imposed imposes imposing imposition impossibility impossible impover impoverished
    impractical impress impressed impression impressions impressive imprint imprison imprisoned imprisonment impro
    improbable improper improperly improv improve improved improvement improvements improves improving improvis
    improvised impuls impulse impulses impunity inability inacc inaccessible inaccur inaccurate inaction inactive
    inadequ inadequate inadvert inadvertently inappropriate inappropriately inaug inaugural inauguration inbox inc incap
    incapable incapac incarcer incarcerated incarceration incarn incarnation incendiary incent incentiv incentive
    incentives inception incess incest inch inches incidence incident incidental incidentally incidents inciner incite
    inciting incl inclination inclined includ include included includes including inclusion inclusive inco incom income
    incomes incoming incomp incompatible incompet incompetence incompetent incomplete incomprehensible incon incons
    inconsist inconsistencies inconsistency inconsistent inconven inconvenience inconvenient incor incorpor incorporate
    incorporated incorporates incorporating incorporation incorrect incorrectly incre increase increased increases
    increasing increasingly incred incredible incredibly increment incremental increments incrim incub incumb incumbent
    incur incurred ind indebted indec indecent indeed indef indefinite indefinitely indemn indent independ independence
    independent independently independents index indexed indexes indic indicate indicated indicates indicating
    indication indications indicative indicator indicators indices indict indicted indictment indie indifference
    indifferent indigenous indign indignation indirect indirectly indis indisc indiscrim indisp indispensable indist
    indistinguishable individual individuality individually individuals indo indoctr indoor indoors indu induce induced
    induces inducing induct induction indul indulge indust industrial industrialized industries industry ineffective
    inefficient ineligible inept inequ inequalities inequality inert inertia inev inevitable inevitably inex inexpensive
    inexper inexperienced inexpl inexplicable inf infall infamous infancy infant infantry infants infect infected
    infection infections infectious infer inference inferior inferred infertility infield infiltr infiltrate infiltrated
    infiltration infinite infinitely infinity infl inflamm inflammation inflammatory inflated inflation inflic inflict
    inflicted inflicting influ influence influenced influences influencing influential influenza influx info infographic
    inform informal informant informants information informational informative informed informing informs infrared
    infrastructure infring infringement infringing infuri infused infusion ing ingen ingenious ingenuity ingest ingested
    ingestion ingrained ingred ingredient ingredients inh inhab inhabit inhabitants inhabited inhal inher inherent
    inherently inherit inheritance inherited inhib inhibit inhibited inhibition inhibitor inhibitors inhibits inhuman
    init initi initial initialization initialize initialized initially initials initiate initiated initiating initiation
    initiative initiatives inj inject injected injecting injection injections injunction injure injured injuries
    injuring injury injust injustice ink inland inline inmate inmates inn innate inner inning innings innoc innocence
    innocent innocuous innov innovate innovation innovations innovative innumerable inoc input inputs inqu inquest
    inquire inquired inquiries inquiry ins insane insanely insanity inscribed inscription insect insects insecure
    insecurity insensitive insepar insert inserted inserting insertion inserts inside insider insiders insidious insight
    insightful insights insign insignificant insin insist insisted insistence insisting insists insofar insol insomnia
    inspect inspected inspecting inspection inspections inspector inspectors inspir inspiration inspirational inspire
    inspired inspires inspiring inst instability install installation installations installed installer installing
    installment installments installs instance instances instant instantaneous instantly instead instinct instinctively
    instincts instit institute instituted institution institutional institutions instr instruct instructed instruction
    instructional instructions instructor instructors instrument instrumental instruments insufficient insulated
    insulation insulin insult insulted insulting insults insur insurance insure insured insurer insurers insurg
    insurgency insurgent insurgents insurrection int intact intake intakes intangible integ integer integers integral
    integrate integrated integrates integrating integration integrity intel intellect intellectual intellectually
    intellectuals intellig intelligence intelligent intend intended intending intends intens intense intensely
    intensified intensify intensity intensive intent intention intentional intentionally intentions inter interact
    interacted interacting interaction interactions interactive interacts intercept intercepted interception
    interceptions interchange interchangeable interconnected intercourse interest interested interesting interestingly
    interests interf interface interfaces interfere interfered interference interfering interim interior intermedi
    intermediary intermediate intermitt intermittent intern internal internally international internationally internet
    interns internship interoper interpersonal interpol interpre interpret interpretation interpretations interpreted
    interpreter interpreting interrog interrogated interrogation interrupt interrupted interruption interrupts intersect
    intersection intersections interstate interstellar intertw intertwined interval intervals interven intervene
    intervened intervening intervention interventions interview interviewed interviewer interviewing interviews intest
    intestinal intestine intim intimacy intimate intimately intimid intimidate intimidated intimidating intimidation
    into intoler intolerable intolerance intox intoxicated intoxication intr intra intraven intric intricate intrig
    intrigue intrigued intriguing intrins intrinsic intrinsically intro introdu introduce introduced introduces
    introducing introduction introductory intruder intrusion intrusive intu intuition intuitive inund inv invade invaded
    invaders invading inval invalid invaluable invari invariably invasion invasive invent invented invention inventions
    inventive inventor inventory inver inverse inverted invest invested investig investigate investigated investigates
    investigating investigation investigations investigative investigator investigators investing investment investments
    investor investors invests invincible invis invisible invitation invitations invite invited invites inviting
    invocation invoice invoke invoked invoking invol involuntary involve involved involvement involves involving inward
    iod iodine ion ions ire iron ironic ironically irony irrad irrational irre irregular irregularities irrelevant
    irresist irresistible irrespective irresponsible irreversible irrig irrigation irrit irritated irritating irritation
    island islands isn iso isol isolate isolated isolation isot iss issu issuance issue issued issuer issues issuing
    istg ital itch itching item items iter iteration iterations iterator itiner its itself ivory jab jack jacket jackets
    jail jailed jails jam jammed jams jan jar jargon jarring jars java javascript jaw jaws jazz jealous jealousy jeans
    jelly jeopard jeopardy jer jerk jersey jerseys jet jets jew jewel jewelry jewels jihad jihadist jihadists job jobs
    jog john join joined joining joins joint jointly joints joke joked jokes joking jour journal journalism journalist
    journalistic journalists journals journey journeys joy joyful joystick json jud judge judged judgement judges
    judging judgment judgments judicial judiciary jug jugg juggling juice juices juicy jump jumped jumper jumping jumps
    jun junction jung jungle junior junk jur jurisd jurisdiction jurisdictions jurors jury just justice justices
    justification justified justifies justify justifying juven juvenile juveniles juxtap kale kan karma kay kcal keen
    keep keeper keeping keeps kept ker kernel kernels ket kettle key keyboard keyboards keynote keys keyword keywords
    kick kicked kicker kicking kickoff kicks kid kidding kidn kidnap kidnapped kidnapping kidney kidneys kids kil kill
    killed killer killers killing killings kills kilograms kilomet kilometers kilometres kin kind kinda kinderg
    kindergarten kindly kindness kindred kinds kinetic king kingdom kingdoms kings kins kios kiss kissed kisses kissing
    kit kitchen kitchens kits kitten kittens knack kne knee kneeling knees knew knife knight knights knit knitting
    knives knob knock knocked knocking knockout knocks knot knots know knowing knowingly knowledge knowledgeable known
    knows kosher lab label labeled labeling labelled labels labor laboratories laboratory laborers labou labour labs
    labyrinth lac lace laced lack lacked lacking lackluster lacks lact lad ladder ladies lady lag laid lair lake lakes
    lakh lam lamb lambda lame lament lamented lamp lamps lan land landed landfall landfill landing landlord landlords
    landmark landmarks landowners lands landsc landscape landscapes landsl landslide lane lanes lang langu language
    languages lantern lap laps lapse lapt laptop laptops lar larg large largely larger largest larvae las laser lasers
    lash lashed lashes last lasted lasting lasts lat latch late lately latency latent later lateral latest latex
    latitude latt latter laud lauded laugh laughable laughed laughing laughs laughter laun launch launched launcher
    launchers launches launching laund laundering laundry laure laureate lav lava lavish law lawful lawfully lawmaker
    lawmakers lawn laws lawsuit lawsuits lawy lawyer lawyers lax lay layer layered layers laying layoffs layout layouts
    lays laz lazy lbs lead leader leaders leadership leading leads leaf leaflets league leagues leak leakage leaked
    leaking leaks lean leaned leaning leans leap leaping leaps leapt lear learn learned learners learning learns learnt
    lease leased leases leash leasing least leather leave leaves leaving lect lecture lecturer lectures led ledge ledger
    left leftist leftists leftover leg legacy legal legality legalization legalize legalized legalizing legally legend
    legendary legends legion legions legisl legislation legislative legislator legislators legislature legislatures
    legit legitim legitimacy legitimate legitimately legs leisure lemon len lend lender lenders lending lends leng
    length lengths lengthy lens lenses lent leptin les lesbian lesbians lesions less lessen lesser lesson lessons lest
    let leth lethal lets lett letter letters letting lettuce leukemia lev leve level leveled leveling levels lever
    leverage leveraging levers levied levy lewd lex lia liabilities liability liable liaison liar lib libel liber
    liberal liberalism liberals liberate liberated liberating liberation libertarian libertarians liberties liberty
    libraries library lic licence licences licens license licensed licensee licenses licensing lich lick licking lid lie
    lied lies lieu lieutenant lif life lifeless lifelong lifes lifespan lifestyle lifestyles lifetime lift lifted
    lifting lifts lig light lighter lighthouse lighting lightly lightning lights lightsaber lightweight lik like liked
    likelihood likely likened likeness likes likewise liking lil lim limb limbo limbs lime limestone limit limitation
    limitations limited limiting limitless limits limp lin line lineage linear lineback linebacker linebackers lined
    linem lineman linemen linen liner lines lineup ling linger lingering lingu linguistic lining link linkage linked
    linking links linux lion lions lip lipid lips lipstick liqu liquid liquidity liquids liquor list listed listen
    listened listener listeners listening listens listing listings lists lit liter literacy literal literally literary
    literature lith lithium litigation litres litter littered little liv live lived livelihood lively liver lives livest
    livestock livestream living lizard load loaded loader loading loads loaf loan loans lob lobb lobbied lobby lobbying
    lobbyist lobbyists lobe lobster loc local locale locality localization localized locally locals locate located
    locating location locations lock lockdown locked locker locking lockout locks locom lod lodge lodged lodging loft
    lofty log logged logger logging logic logical logically login logistical logistics logo logos logs lol lone
    loneliness lonely long longer longest longevity longing longitudinal longstanding longtime look looked looking
    lookout looks lookup looming looms loop looph loophole loopholes loops loos loose loosely loosen loot looted looting
    lord lords lore los lose loser losers loses losing loss losses lost lot lots lottery lou loud louder loudly loudspe
    lounge lousy lov love loved lovely lover lovers loves loving low lower lowered lowering lowers lowest lowly lows
    loyal loyalty lubric luc lucid luck luckily lucky lucrative ludicrous lug luggage lull lum lumber lumin lump lun
    lunar lunch lung lungs lur lure lured lurking lush lust lux luxurious luxury lvl lying lymph lyn lyr lyric lyrics
    mac mach machine machinery machines macro macros mad made madness mafia mag magazine magazines mage mages magic
    magical magically magician magistrate magn magnesium magnet magnetic magnets magnification magnificent magnitude mah
    maid maiden mail mailbox mailed mailing main mainland mainline mainly mainstream maintain maintained maintaining
    maintains maintenance maize maj majestic majesty major majorities majority majors make maker makers makes makeshift
    makeup making mal malaria male males malf malfunction malice malicious mall malls malnutrition malt malware mamm
    mammal mammalian mammals mammoth man mana manag manage manageable managed management manager managerial managers
    manages managing mand mandate mandated mandates mandatory maneu maneuver maneuvers mang manga mango maniac manic
    manif manifest manifestation manifestations manifested manifesto manifests manifold manip manipulate manipulated
    manipulating manipulation manipulative mankind manned manner manners manoeuv manpower mans mansion manslaughter mant
    mantle mantra manual manually manuals manufact manufacture manufactured manufacturer manufacturers manufactures
    manufacturing manure manuscript manuscripts many map maple mapped mapping maps mar marathon marble march marched
    marches marching marg margin marginal marginalized marginally margins marijuana marine marines marital maritime mark
    marked markedly marker markers market marketed marketers marketing marketplace markets marking markings marks markup
    marqu marquee marriage marriages married marrow marry marrying mars marsh mart martial martyr marvel marvelous mas
    masc mascara mascot mascul masculine masculinity mash mashed mask masked masks mass massac massacre massacres
    massage masse masses massive massively mast master mastered mastering mastermind masterpiece masters mastery masturb
    masturbation mat match matched matches matching matchup matchups mate mater material materially materials maternal
    maternity mates math mathemat mathematic mathematical mathematician mathematics maths mating matrix mats matt matte
    matter mattered matters mattress mature matured maturity max maxim maximal maximize maximizing maximum may maybe
    mayhem mayor mayoral mayors maze meager meal meals mean meaning meaningful meaningless meanings means meant meantime
    meanwhile meas measles measurable measure measured measurement measurements measures measuring meat meats mech
    mechan mechanic mechanical mechanically mechanics mechanism mechanisms med medal medals medd meddling medi media
    medial median mediated mediation medic medical medically medication medications medicinal medicine medicines
    medieval mediocre meditation medium meet meeting meetings meets meg mega mel melan melanch melancholy melee mell
    melodies melody melt meltdown melted melting melts mem member members membership membr membrane membranes meme memes
    memo memoir memor memorable memorandum memorial memories memory memos men menace menacing mend menstru menstrual
    ment mental mentality mentally mention mentioned mentioning mentions mentor mentors menu menus mer merc mercenaries
    mercenary merch merchandise merchant merchants merciless mercury mercy mere merely merge merged merger merging merit
    merits merry mes mesh meshes mesmer mess message messages messaging messed messenger messing messy met meta metab
    metabol metabolic metabolism metabolites metadata metal metallic metals metaph metaphor metaphors metaphysical
    metast mete meteor meter meters meth methamphetamine methane method methodological methodology methods methyl metic
    meticulous meticulously metre metres metric metrics metro metropolitan mic mice micro microbes microbi microbial
    microbiome microbiota microphone microphones microsc microscope microscopic microw microwave mid midday middle
    midfield midfielder midnight midrange mids midst midterm midway mig might mighty migr migraine migrant migrants
    migrate migrated migrating migration mil mild mildly mile mileage miles milestone milestones milit militant
    militants militar military militia militias milk mill millenn millennia millennial millennials millennium million
    millionaire millionaires millions millisec milliseconds mills mim mimic min minced mind minded mindful mindfulness
    mindless minds mindset mine mined miner mineral minerals miners mines ming mini miniature minim minimal minimalist
    minimize minimized minimizing minimum mining minion minions minister ministerial ministers ministries ministry minor
    minorities minority minors mins mint minus minute minutes mir mirac miracle miracles miraculous mirror mirrored
    mirrors mis misc miscar miscarriage mischief miscon misconception misconceptions misconduct misdem misdemeanor miser
    miserable misery misfortune misguided mish mishand misinformation misinterpret mislead misleading misled mism
    mismatch misogyn misogyny misplaced misrepresent miss missed misses missile missiles missing mission missionaries
    missionary missions mist mistake mistaken mistakenly mistakes mistress mistrust misunder misunderstand
    misunderstanding misunderstood misuse mit mitigate mitigating mitigation mitochond mitochondrial mix mixed mixer
    mixes mixing mixture mmol moan moaning mob mobil mobile mobility mobilization mobilize mobilized mobs mock mocked
    mockery mocking mod mode model modeled modeling modelling models modem moder moderate moderately moderates
    moderation moderator moderators modern modernization modes modest modesty modification modifications modified
    modifier modifiers modify modifying mods modular modulation module modules mog mogul moist moistur moisture mol mold
    molded mole molecular molecule molecules molten mom moment momentarily moments momentum moms mon monarch monarchy
    monastery monet monetary money moniker monitor monitored monitoring monitors monk monkey monkeys monks mono monog
    monop monopol monopoly monster monsters monstrous mont month monthly months monument monumental monuments mood moon
    moons moot mor moral morale morality morally morals moratorium morbid more moreover morning mornings morp morph
    morphed morphine morphology mort mortal mortality mortals mortar mortg mortgage mortgages mos mosa mosaic mosqu
    mosque mosques mosquit mosquito mosquitoes moss most mostly mot motel moth mother motherboard mothers motif motion
    motions motiv motivate motivated motivating motivation motivational motivations motive motives motor motorcycle
    motorcycles motorists motors motto mould mound mount mountain mountainous mountains mounted mounting mounts mourn
    mourning mouse mouth mouths mov move moved movement movements moves movie movies moving mph msec msg muc much mud
    muddy muff mug mul mull mult multi multic multicultural multif multim multimedia multinational multip multipl
    multiplayer multiple multiplication multiplied multiplier multiply multiplying multit multitude mum mummy mun mund
    mundane municip municipal municipalities municipality munitions mur mural murd murder murdered murderer murderers
    murdering murderous murders murky murm mus muscle muscles muscular muse museum museums mush mushroom mushrooms music
    musical musician musicians must mustache mustard muster mut mutant mutants mutated mutation mutations mute muted
    muttered mutual mutually muzzle myriad myself mysql myst myster mysteries mysterious mysteriously mystery mystic
    mystical myth mythical mythology myths nab nail nailed nails naive naked name named namely names namesake namespace
    naming nan nano nanop nap nar narc narciss narcissistic narcotics narr narrated narration narrative narratives
    narrator narrow narrowed narrower narrowing narrowly nas nasal nascent nasty nat nation national nationalism
    nationalist nationalists nationality nationally nationals nations nationwide native natives natural naturally nature
    naughty nause nausea nav naval navig navigate navigating navigation navy near nearby nearer nearest nearing nearly
    neat neatly neb nec necess necessarily necessary necessities necessity neck necklace necks need needed needing
    needle needles needless needs needy nefarious neg negate negative negatively negatives negativity neglect neglected
    neglig negligence negligent negligible negoti negotiate negotiated negotiating negotiation negotiations negotiator
    negotiators negro neigh neighb neighbor neighborhood neighborhoods neighboring neighbors neighbour neighbourhood
    neighbourhoods neighbouring neighbours neither nem neo neoc neocons neoliberal neon nep nephew ner nerd nerds nerv
    nerve nerves nervous nervously nest nested nesting nests net nets netted network networking networks neur neural
    neuro neurolog neurological neuron neuronal neurons neuroscience neurot neurotrans neut neutral neutrality neutron
    never nevertheless new newborn newcom newcomer newcomers newer newest newfound newly news newsletter newsletters
    newsp newspaper newspapers next nexus nib nic nice nicely nicer niche nick nickel nickname nicknamed nicotine niece
    nifty nig night nightclub nightly nightmare nightmares nights nighttime nihil nil nin nine nineteen nineteenth
    ninety ninja ninth nipple nipples nit nitrogen nob nobility noble nobles nobody nod nodd nodded nodding node nodes
    nods noise noises noisy nom nominal nominate nominated nominating nomination nominations nomine nominee nominees non
    nond none nonetheless nonex nonexistent nonpartisan nonprofit nonprofits nons nonsense nonsensical nont nonviolent
    nood noodles noon nor norm normal normalized normally normative norms nort north northeast northeastern northern
    northwest northwestern nos nose noses nost nostalg nostalgia nostalgic not notable notably notation notch note
    notebook notebooks noted notes noteworthy nothing notice noticeable noticeably noticed notices noticing notification
    notifications notified notify noting notion notions notor notoriety notorious notoriously notwithstanding noun nour
    novel novelist novels novelty novice now nowadays nowhere nozzle npm nuance nuanced nuances nucle nuclear nucleus
    nud nude nudity nuisance null num numb number numbered numbering numbers numer numeric numerical numerous nun nuns
    nurs nurse nursery nurses nursing nurt nurture nurturing nut nutrient nutrients nutrit nutrition nutritional
    nutritious nuts nutshell nylon oak oath oats obe obedience obedient obese obesity obey obfusc obj object objected
    objection objectionable objections objective objectively objectives objects oblig obligated obligation obligations
    obligatory obliged obliter oblivious obnoxious obs obsc obscene obscure obscured obscurity obser observ observable
    observation observational observations observe observed observer observers observes observing obsess obsessed
    obsession obsessive obsolete obst obstacle obstacles obstruct obstruction obtain obtained obtaining obvious
    obviously occ occas occasion occasional occasionally occasions occult occup occupancy occupant occupants occupation
    occupational occupations occupied occupies occupy occupying occur occurred occurrence occurrences occurring occurs
    ocean oceans oct odd oddly odds odor off offence offences offend offended offender offenders offending offense
    offenses offensive offensively offer offered offering offerings offers offic office officer officers offices
    official officially officials offline offseason offset offsets offshore offspring oft often ogre oil oils oily okay
    old older oldest olds olig olive omega omin ominous omission omit omitted omn omnip onboard once one ones oneself
    ongoing onion onions online onlook only onset onslaught onstage ont onto onward onwards ooz opacity opaque open
    opened opener opening openings openly openness opens oper opera operate operated operates operating operation
    operational operations operative operatives operator operators opin opinion opinions opio opioid opioids opium opp
    opponent opponents opportun opportunities opportunity oppos oppose opposed opposes opposing opposite opposition
    oppress oppressed oppression oppressive ops opt opted optic optical optics optim optimal optimism optimistic
    optimization optimizations optimize optimized optimizing optimum opting option optional optionally options oral
    orally orange oranges orb orbit orbital orbiting orbits orbs orc orche orchestr orchestra orchestrated orcs ord
    ordained ordeal order ordered ordering orderly orders ordinance ordinances ordinarily ordinary ore org organ organic
    organis organisation organisations organise organised organisers organising organism organisms organization
    organizational organizations organize organized organizer organizers organizing organs orgasm ori orient orientation
    oriented orig origin original originally originals originate originated originating origins orn ornament orphan
    orphans orth orthodox orthodoxy oscill ost oste ostensibly ostr other others otherwise ought oun ounce ounces our
    ours ourselves oust ousted out outage outbreak outbreaks outburst outcome outcomes outcry outdated outdoor outdoors
    outer outfield outfielder outfit outfits outgoing outing outings outl outlandish outlaw outlawed outlet outlets
    outline outlined outlines outlining outlook outnumbered outp outpatient outper outpost output outputs outrage
    outraged outrageous outreach outright outs outset outside outsider outsiders outskirts outsourcing outspoken
    outstanding outward outwe outweigh oval ovarian ove oven over overall overarching overboard overc overcame overcl
    overcome overcoming overcrowd overd overdose overdoses overdue overe overest overfl overflow overflowing overhaul
    overhe overhead overheard overl overlap overlapping overlay overload overloaded overlook overlooked overlooking
    overly overnight overpower overpowered overr override overriding overrun overs oversaw overse overseas oversee
    overseeing overseen oversees overshadow overshadowed oversight oversized overt overtake overth overthrow overtime
    overtly overturn overturned overview overw overweight overwhel overwhelm overwhelmed overwhelming overwhelmingly
    overwrite owe owed owes owing owl own owned owner owners ownership owning owns oxid oxidation oxidative oxide oxy
    oxygen ozone pac pace paced pacif pacing pack package packaged packages packaging packed packet packets packing
    packs pact pad padd padded padding paddle pads paed pag pagan page pageant pages paid pain painful painfully pains
    painstaking paint painted painter painting paintings paints pair paired pairing pairs pal palace palate pale palette
    pall palm palms palp palpable pals pamph pamphlet pan panc pancakes pancreat pand pandemonium pane panel panels
    panic panicked pans pant panties pants pap paper paperback papers paperwork par para parach parachute parad parade
    paradigm paradise paradox paragraph paragraphs paralle parallel parallels paraly paralysis paralyzed param paramed
    paramedics parameter parameters paramilitary paramount params paran paranoia paranoid paranormal parap paraph paras
    parasite parasites parasitic parcel parcels parchment pard pardon parent parental parentheses parenting parents
    parish parity park parked parking parks parliament parliamentary parody parole pars parse parsed parser parsing part
    partake parted partial partially partic particip participant participants participate participated participates
    participating participation particle particles particular particularly particulars parties parting partisan
    partisans partition partitions partly partner partnered partnering partners partnership partnerships parts party
    partying pas pass passage passages passed passenger passengers passer passers passes passing passion passionate
    passionately passions passive passively passport passports password passwords past pasta paste pastor pastoral
    pastors pastry pasture pat patch patched patches patent patented patents paternal paternity path pathetic pathogens
    pathological pathology paths pathway pathways patience patient patiently patients patio patri patriarch patriarchal
    patriarchy patriot patriotic patriotism patrol patrolling patrols patron patronage patrons pattern patterns pause
    paused pauses pav pave paved pavement paving paw pawn paws pay payable paycheck payday paying payload payment
    payments payoff payout payroll pays pci pdf peac peace peaceful peacefully peach peak peaked peaks peanut peanuts
    pear pearl peas peasant peasants pecul peculiar ped pedal pedals pedd pedest pedestrian pedestrians pediatric
    pedigree pedoph pee peek peel peeled peer peers peg pegged pel pellets pelvic pen penal penalties penalty penchant
    pencil pend pending penet penetrate penetrated penetrating penetration pengu peninsula penis penn penned penny pens
    pension pensions pent people peoples pepp pepper peppers pept per perce perceive perceived percent percentage
    percentages percentile percept perception perceptions perceptual perched percussion perenn perennial perf perfect
    perfected perfection perfectly perform performance performances performed performer performers performing performs
    perfume perhaps peril perilous perimeter period periodic periodically periods peripher peripheral periphery perish
    perished perjury perk perks perl perm perman permanent permanently perme permissible permission permissions permit
    permits permitted permitting perpend perpendicular perpet perpetrated perpetrator perpetrators perpetual perpetually
    perpetuate perplex pers persecut persecuted persecution persever persist persisted persistence persistent persists
    person persona personal personalities personality personalized personally personnel persons perspect perspective
    perspectives persu persuade persuaded persuasion persuasive pert pertaining pertinent perv pervasive perverse pes
    pesky pessim pessimistic pest pestic pesticide pesticides pests pet petertodd petition petitioner petitions petrol
    petroleum pets petty phantom pharm pharmac pharmaceutical pharmacies pharmacy phase phased phases phen phenomen
    phenomena phenomenal phenomenon phenotype phil philanthrop philos philosoph philosopher philosophers philosophical
    philosophies philosophy phon phone phones phony phosph phosphate phosphorus phot photo photoc photograp photograph
    photographed photographer photographers photographic photographs photography photon photons photos php phr phrase
    phrases phyl phylogen phys physi physic physical physically physician physicians physicist physicists physics
    physiological physiology physique pian piano pic pick picked picking picks pickup pickups picnic pics pict picture
    pictured pictures pid pie piece pieces pier pierced piercing pies piety pig pige pigeon pigment pigs pil pile piled
    piles pilgr pilgrimage pilgrims piling pill pillar pillars pillow pills pilot pilots pim pin pinch pine pineapple
    ping pink pinnacle pinned pinpoint pins pint pione pioneer pioneered pioneering pioneers pious pip pipe pipeline
    pipelines pipes piping pir piracy pirate pirates piss pissed pist pistol pistols piston pit pitch pitched pitcher
    pitchers pitches pitching pitfalls pits pitted pity piv pivot pivotal pixel pixels pizz pizza plac place placebo
    placed placeholder placement places placing plag plagiar plague plagued plain plainly plains plaint plaintiff
    plaintiffs plan plane planes planet planetary planets plank planned planner planners planning plans plant plantation
    plantations planted planting plants plaque plasma plaster plastic plastics plat plate plateau plates platform
    platforms platinum platoon plaus plausible play playable playback playbook played player players playful playground
    playing playlist playoff playoffs plays playthrough plaza ple plea plead pleaded pleading pleas pleasant pleasantly
    please pleased pleasing pleasure pleasures pled pledge pledged pledges pledging plent plentiful plenty plethora
    plight plot plots plotted plotting ploy plug plugged plugin plugins plugs plum plumbing plummet plummeted plun
    plunder plung plunge plunged plur plural plurality plus plush plutonium ply pneum pneumonia poaching pocket pockets
    pod podcast podcasts podium pods poem poems poet poetic poetry poets poignant point pointed pointer pointers
    pointing pointless points poised poison poisoned poisoning poisonous poisons poke poked pokemon poker poking pol
    polar polarization polarized pole poles polic police policeman policemen policies policing policy policymakers polio
    polish polished polit polite politely politic political politically politician politicians politics poll polled
    pollen polling polls pollut pollutants polluted pollution poly polyg polygamy polymer polymorph pomp pond ponder
    ponds ponies pont pony pool pooled pools poop poor poorer poorest poorly pop popcorn pope popped popping poppy pops
    popul populace popular popularity populate populated population populations populism populist populous popup por
    porch pores pork porn pornographic pornography porous port portable portal portals ported portfolio portfolios
    portion portions portrait portraits portray portrayal portrayed portraying portrays ports pos pose posed poses
    posing posit position positional positioned positioning positions positive positively positives poss possess
    possessed possesses possessing possession possessions possibilities possibility possible possibly post postage
    postal posted poster posterior posters posting postings postp postpone postponed posts postseason posture postwar
    pot potassium potato potatoes potency potent potential potentially potion potions pots pouch poultry pound pounded
    pounding pounds pour poured pouring poverty pow powd powder powdered power powered powerful powerfully powerhouse
    powering powerless powers ppm pra pract practicable practical practically practice practiced practices practicing
    practise practition practitioner practitioners prag pragmatic praise praised praises praising prank pray prayed
    prayer prayers praying pre preach preached preacher preaching prec precarious precaution precautions preced preceded
    precedence precedent preceding precept precinct precincts precious precip precipitation precise precisely precision
    preclude precon precursor pred predator predators predatory predec predecessor predecessors predetermined predic
    predicament predicate predict predictable predictably predicted predicting prediction predictions predictive
    predictor predicts predis predomin predominant predominantly pree preempt pref prefer preferable preferably
    preference preferences preferential preferred preferring prefers prefix prefrontal pregn pregnancies pregnancy
    pregnant prehistoric prejud prejudice prejudices prelim preliminary prem premature prematurely premie premier
    premiere premiered premise premises premium premiums prenatal prep prepaid prepar preparation preparations prepare
    prepared prepares preparing prerequisite pres presc preschool prescribe prescribed prescribing prescription
    prescriptions preseason presence present presentation presentations presented presenter presenting presently
    presents preservation preserve preserved preserves preserving preset presets presided presidency president
    presidential presidents presiding press pressed presses pressing pressure pressured pressures pressuring prest
    prestige prestigious presum presumably presume presumed presumption presumptive presupp pret pretend pretended
    pretending pretext prett pretty prev prevail prevailed prevailing preval prevalence prevalent prevent prevented
    preventing prevention preventive prevents preview previews previous previously prey pri pric price priced priceless
    prices pricey pricing prick pride priest priesthood priests prim primal primaries primarily primary primates prime
    primed primer primitive prin princ prince princes princess princip principal principally principals principle
    principled principles print printed printer printers printf printing println prints prior priorit priorities
    prioritize priority prism prison prisoner prisoners prisons pristine priv privacy privat private privately
    privatization privile privilege privileged privileges prize prized prizes pro proactive prob probabilities
    probability probable probably probation probe probes probing proble problem problematic problems proc proced
    procedural procedure procedures proceed proceeded proceeding proceedings proceeds process processed processes
    processing procession processor processors proclaim proclaimed proclaiming proclamation procure procurement prod
    produ produce produced producer producers produces producing product production productions productive productivity
    products prof profess profession professional professionalism professionally professionals professions professor
    professors proficiency proficient profile profiles profiling profit profitability profitable profits profound
    profoundly prog program programme programmed programmer programmers programmes programming programs progress
    progressed progresses progressing progression progressive progressively progressives prohib prohibit prohibited
    prohibiting prohibition prohibitions prohibits project projected projectile projectiles projecting projection
    projections projector projects prol prolet proletarian proletariat prolifer proliferation prolific prolong prolonged
    prom prominence prominent prominently promise promised promises promising promo promot promote promoted promoter
    promoters promotes promoting promotion promotional promotions prompt prompted prompting promptly prompts promul
    promulg pron prone pronoun pronounce pronounced pronouns pronunciation proof proofs prop propag propaganda propagate
    propagation prope propel propell propelled propensity proper properly properties property prophe prophecy prophes
    prophet prophetic prophets proponent proponents proport proportion proportional proportions propos proposal
    proposals propose proposed proposes proposing proposition propositions propri propriet proprietary props propulsion
    pros prose prosec prosecut prosecute prosecuted prosecuting prosecution prosecutions prosecutor prosecutors prospect
    prospective prospects prosper prosperity prosperous prost prostate prostitute prostitutes prostitution prot
    protagonist protagonists prote protect protected protecting protection protections protective protector protects
    protein proteins protest protested protester protesters protesting protestors protests proto protocol protocols
    prototyp prototype prototypes protr protracted proud proudly prov prove proved proven proverb proverbial proves
    provide provided provider providers provides providing province provinces provincial proving provision provisional
    provisions provocation provocative provoke provoked provoking prow prowess prox proxies proximity proxy prud prudent
    pse pseud pseudo pseudonym psi psy psych psyche psychedel psychedelic psychiat psychiatric psychiatrist
    psychiatrists psychiatry psychic psycho psychological psychologically psychologist psychologists psychology
    psychopath psychosis psychotic ptr pts pub puberty public publication publications publicity publicized publicly
    publish published publisher publishers publishes publishing pubs puck pudding puff pul pull pulled pulling pulls
    pulmonary pulp puls pulse pulses pump pumped pumping pumpkin pumps pun punch punched punches punching punct pund
    pundits punish punishable punished punishing punishment punishments punitive punk punt pup pupil pupils pupp puppet
    puppies puppy pur purch purchase purchased purchaser purchases purchasing pure purely purge purified purity purple
    purported purportedly purpose purposefully purposely purposes purs purse pursu pursuant pursue pursued pursuing
    pursuit pursuits pus push pushed pushes pushing pussy put puts putting puzz puzzle puzzled puzzles puzzling pyramid
    python quad quadru quaint quake qual qualification qualifications qualified qualifier qualifiers qualifies qualify
    qualifying qualitative qualities quality quant quantify quantitative quantities quantity quantum quar quarantine
    quarrel quarry quart quarter quarterback quarterbacks quarterly quarters quartz quasi que queen queens queer quer
    queries query quest question questionable questioned questioning questionnaire questions quests queue queues qui
    quick quicker quickest quickly quiet quieter quietly quint quir quirks quirky quit quite quitting quiz quizz quo
    quot quota quotas quotation quotations quote quoted quotes quoting rab rabb rabbi rabbit rabbits rabid rac race
    raced racer races racial racially racing racism racist racists rack racked racket racks rad radar radi radial
    radiant radiation radiator radical radically radicals radio radioactive radios radius raft rag rage raged raging
    raid raided raiding raids rail railing railroad rails railway railways rain rainbow rainfall raining rains rainy
    raise raised raises raising rake rall rallied rallies rally rallying ram ramifications ramp rampage rampant ramps
    ran ranc ranch rand random randomized randomly rang range ranged ranger ranges ranging rank ranked ranking rankings
    ranks ransom ransomware rant rap rape raped rapes rapid rapidly raping rapist rapists rapp rapper rappers rapport
    rapt rare rarely rarity rash raspberry rat rate rated rates rather ratification ratified rating ratings ratio ration
    rational rationale rationality ratios rats ratt rattled rav ravaged rave raven raw ray rays razor reach reached
    reaches reaching react reacted reacting reaction reactionary reactions reactive reactor reactors reacts read
    readable reader readers readily readiness reading readings reads ready reaff real realise realised realism realistic
    realistically realities reality realization realize realized realizes realizing really realm realms reap reapp rear
    rearr reason reasonable reasonably reasoned reasoning reasons reass reassure reassured reassuring reb rebate rebel
    rebell rebellion rebellious rebels rebirth reboot reborn rebound rebounds rebuild rebuilding rebuilt rebuke rebutt
    rec recal recall recalled recalling recalls recap recapt rece receipt receipts receive received receiver receivers
    receives receiving recent recently recept reception receptions receptive receptor receptors recess recession
    recharge recip recipe recipes recipient recipients reciproc reciprocal recite reck reckless reckon reckoned
    reckoning recl reclaim reclaimed recogn recognise recognised recognition recognizable recognize recognized
    recognizes recognizing recoil recol recollection recomb recomm recommend recommendation recommendations recommended
    recommending recommends recomp recon reconc reconcil reconcile reconciliation reconnaissance reconnect recons
    reconsider reconstruct reconstructed reconstruction record recorded recorder recording recordings records recount
    recounted recounts recourse recover recovered recovering recovers recovery recre recreate recreation recreational
    recru recruit recruited recruiting recruitment recruits rect rectangle rectangular recurrent recurring recursive
    recy recycle recycled recycling red redacted redd reddit rede redeem redeemed redef redemption redes redesign
    redesigned redevelop redevelopment redirect redirected redist redistributed redistribution redress redu reduce
    reduced reduces reducing reduction reductions redund redundancy redundant reef reefs reel reelection reeling ref
    refer refere referee referees referen reference referenced references referencing referendum referral referrals
    referred referring refers refill refin refine refined refinement refinery refining reflect reflected reflecting
    reflection reflections reflective reflects reflex reform reformed reforming reforms refrain refres refresh refreshed
    refreshing refriger refrigerator refuel refuge refugee refugees refund refunds refurb refusal refuse refused refuses
    refusing refute refuted reg regain regained regard regarded regarding regardless regards regener regenerate
    regeneration regex regime regimen regiment regimes region regional regions regist register registered registering
    registers registration registrations registry regress regression regret regrets regrett regretted regul regular
    regularly regulars regulate regulated regulates regulating regulation regulations regulator regulators regulatory
    rehab rehabilit rehabilitation rehe rehears rehearsal reign reigning reim reimb reimburse reimbursement rein
    reincarn reinforce reinforced reinforcement reinforcements reinforces reinforcing reins reinstated reintrodu
    reinvent reinvest reiter reiterate reiterated reject rejected rejecting rejection rejects rejo rejoice rejuven rel
    relapse relat relate related relates relating relation relational relations relationship relationships relative
    relatively relatives relativity relax relaxation relaxed relaxing relay relayed rele release released releases
    releasing releg relegated relegation relent relentless relentlessly relevance relevant reliability reliable reliably
    reliance reliant relic relics relie relied relief relies relieve relieved reliever relig religion religions
    religious religiously relinqu reload relocate relocated relocation reluct reluctance reluctant reluctantly rely
    relying rem remain remainder remained remaining remains remake remark remarkable remarkably remarked remarks rematch
    remed remedies remedy remem remember remembered remembering remembers remembrance remind reminded reminder reminders
    reminding reminds reminis reminiscent remission remix remnant remnants remod remorse remote remotely removable
    removal remove removed removes removing ren renaissance renal rename renamed rend render rendered rendering renders
    rendition reneg renegoti renew renewable renewables renewal renewed renov renovated renovation renovations renown
    renowned rent rental rentals rented renters renting rents reopen reopened reorgan rep repaid repair repaired
    repairing repairs repatri repay repayment repe repeal repealed repealing repeat repeated repeatedly repeating
    repeats repent repentance reper reperc repercussions reperto repertoire repet repetition repetitive repl replace
    replaced replacement replacements replaces replacing replay replen replica replicate replicated replication replied
    replies reply repo report reported reportedly reporter reporters reporting reports repositories repository repr
    represent representation representations representative representatives represented representing represents
    repression repressive reprim reprint reprinted repro reprodu reproduce reproduced reproduction reproductive reps
    rept reptiles republic republican repud reputable reputation req requ request requested requesting requests require
    required requirement requirements requires requiring requisite res resc rescind rescue rescued rescuing rese resear
    research researched researcher researchers researching resemb resemblance resemble resembled resembles resembling
    resent resentment reserv reservation reservations reserve reserved reserves reservoir reservoirs reset resettlement
    resh resid reside resided residence residences residency resident residential residents resides residing residual
    residue residues resign resignation resigned resil resilience resilient resin resist resistance resistant resisted
    resisting resistor resists resize resolution resolutions resolve resolved resolves resolving reson resonance
    resonate resort resorted resorts resource resources resp respawn respect respectable respected respectful
    respectfully respecting respective respectively respects respir respiratory respond responded respondent respondents
    responders responding responds respons response responses responsibilities responsibility responsible responsibly
    responsive responsiveness rest restart restaur restaurant restaurants rested resting restitution restless
    restoration restore restored restores restoring restrain restrained restraining restraint restraints restrict
    restricted restricting restriction restrictions restrictive restricts restroom restrooms restruct restructuring
    rests result resultant resulted resulting results resume resumed resumes resur resurg resurgence resurrect
    resurrected resurrection resusc ret retail retailer retailers retain retained retaining retains retake retali
    retaliate retaliation retard retarded retention rethink retina retire retired retirees retirement retiring retract
    retracted retreat retreated retreating retri retribution retrie retrieval retrieve retrieved retrieving retro
    retrospect retrospective return returned returning returns retweet reun reunion reunited reusable reuse reused rev
    revamped reve reveal revealed revealing reveals revel revelation revelations reven revenge revenue revenues rever
    reverber revered reverence revers reversal reverse reversed reversible reversing revert reverted review reviewed
    reviewer reviewers reviewing reviews revis revise revised revision revisions revisit revital revival revive revived
    revocation revoke revoked revol revolt revolution revolutionaries revolutionary revolutions revolver revolves
    revolving reward rewarded rewarding rewards rewrite rewriting rewritten rgb rhet rhetoric rhetorical rhy rhyth
    rhythm rhythms rib ribbon ribs ric rice rich richer riches richest richness rid ridden riddled ride rider riders
    rides ridge ridic ridicule ridiculed ridiculous ridiculously riding rife riff rifle rifles rift rig rigged rigging
    right righteous righteousness rightful rightfully rightly rights rigid rigorous rigs rim ring ringing rings rink
    rinse riot riots rip ripe ripped ripping ripple ris rise risen rises rising risk risked risking risks risky rite
    rites ritual rituals rival rivalry rivals rive river rivers road roadmap roads roadside roadway roam roaming roar
    roared roaring roast roasted rob robbed robber robberies robbers robbery robbing robe robes robot robotic robotics
    robots robust rock rocked rocket rockets rocking rocks rocky rod rode rodent rodents rods rog rogue role roles roll
    rolled roller rolling rollout rolls rom romance romantic roof roofs rooft rooftop rook rookie rookies room roomm
    roommate rooms root rooted rooting roots rope ropes rose roses roster rosters rot rotate rotated rotating rotation
    rotor rotten rotting rou rough roughly round rounded rounding rounds roundup rout route routed router routers routes
    routine routinely routines routing rover row rows roy royal royalties royalty rpm rub rubbed rubber rubbing rubbish
    rubble ruby rud rude rudimentary rug rugby rugged ruin ruined ruining ruins rul rule ruled ruler rulers rules ruling
    rulings rum rumor rumored rumors rumours run runaway rundown rune runes runner runners running runoff runs runtime
    runway rupt rupture rural rush rushed rusher rushes rushing rust rusty ruth ruthless rye sab sabot sabotage sac sack
    sacked sacks sacr sacrament sacred sacrific sacrifice sacrificed sacrifices sacrificing sad sadd saddened saddle
    sadly sadness saf safe safegu safeguard safeguards safely safer safest safety sag saga sage said sail sailed sailing
    sailor sailors sails saint saints sake sal salad salads salaries salary sale sales salesman salient saline saliva
    salmon salon salsa salt salts salty salute salv salvage salvation sam same sample sampled samples sampling samurai
    san sanct sanction sanctioned sanctions sanctuary sand sandbox sands sandwic sandwich sandwiches sandy sane sang
    sanitation sanity sank sans sap sar sarc sarcast sarcastic sat satell satellite satellites satir satire satirical
    satisf satisfaction satisfactory satisfied satisfies satisfy satisfying satur saturated saturation sauce sauces
    sausage sav savage save saved saves saving savings savior savvy saw sax say saying says scaff scal scalable scale
    scaled scales scaling scalp scam scams scan scandal scandals scanned scanner scanners scanning scans scant scapego
    scar scarce scarcely scarcity scare scared scares scarf scars scary scathing scatter scattered scattering scaven
    scen scenario scenarios scene scenery scenes scenic scent scept sch sche sched schedule scheduled schedules
    scheduling schema schematic scheme schemes schizophren schizophrenia scholar scholarly scholars scholarship
    scholarships school schooling schools sci science sciences scient scientific scientifically scientist scientists
    scissors sclerosis scoff scoop scope scor score scoreboard scored scorer scores scoring scorn scorp scourge scout
    scouting scouts scr scra scram scramble scrambled scrambling scrap scrape scraping scrapped scraps scratch scratched
    scratches scratching scream screamed screaming screams scree screen screened screening screenings screenplay screens
    screenshot screenshots screw screwed screws scrib scrim scrimmage script scripted scripting scripts scripture
    scriptures scroll scrolling scrolls scrub scrut scrutin scrutiny sculpt sculpture sculptures sea seaf seafood seal
    sealed sealing seals seam seamless seamlessly seams sear search searched searches searching seas season seasonal
    seasoned seasoning seasons seat seated seating seats seaw sec secession second secondary secondly seconds secrecy
    secret secretaries secretary secretion secretive secretly secrets sect sectarian section sections sector sectors
    sects secular secure secured securely securing securities security sed sedan sediment see seed seeded seeds seeing
    seek seeker seekers seeking seeks seem seemed seeming seemingly seems seen sees segment segments segreg segregated
    segregation seism seismic seiz seize seized seizing seizure seizures seldom select selected selecting selection
    selections selective selectively selector selects self selfie selfies selfish sell seller sellers selling sells
    selves sem semantic semantics semblance semen semester semi semic semif semifinals semin seminal seminar seminars
    sen senate senator senators send sender sending sends senior seniors sens sensation sensational sensations sense
    sensed senseless senses sensibilities sensible sensing sensit sensitive sensitivity sensor sensors sensory sent
    sentence sentenced sentences sentencing sentient sentiment sentimental sentiments sep separ separat separate
    separated separately separates separating separation separatist separatists seq sequ sequel sequels sequence
    sequences sequencing sequential sequest ser sergeant serial series serious seriously seriousness sermon serotonin
    serpent serum serv servant servants serve served server servers serves servic service services servicing serving
    servings session sessions set setback setbacks sets sett setting settings settle settled settlement settlements
    settlers settles settling setup setups seven sevent seventeen seventh seventy sever several severe severed severely
    severity sew sewage sewer sewing sex sexes sexism sexist sexual sexuality sexually sexy shack shade shader shades
    shading shadow shadows shadowy shady shaft shake shaken shakes shaking shaky shale shall shallow shalt sham shaman
    shame shameful shameless shaming shampoo shape shaped shapes shaping shar shards share shared shareholder
    shareholders shares sharing shark sharks sharp sharper sharply shatter shattered shattering shave shaved shaving she
    shed shedding sheds sheep sheer sheet sheets shel shelf shell shelling shells shelter sheltered shelters shelves
    shenan shenanigans shepherd sher sheriff shield shielded shielding shields shif shift shifted shifting shifts
    shimmer shin shine shines shining shiny ship shipment shipments shipped shipping ships shirt shirts shit shitty sho
    shock shocked shocking shockingly shocks shoe shoes shone shook shoot shooter shooters shooting shootings shootout
    shoots shop shoppers shopping shops shore shores short shortage shortages shortcomings shortcut shortcuts shorten
    shortened shorter shortest shortfall shorth shorthand shortly shorts shortstop shot shotgun shotguns shots should
    shoulder shoulders shouldn shout shouted shouting shouts shove shoved shovel show showc showcase showcased showcases
    showcasing showdown showed shower showers showing shown shows shr shred shredded shrew shri shrimp shrine shrink
    shrinking shroud shrouded shrug shrugged shrunk shudder shuff shuffle shun shut shutdown shuts shutter shutting
    shuttle shy sibling siblings sick sickness sid side sidebar sided sidel sideline sidelined sidelines sides sidew
    sidewalk sidewalks sideways sidx siege sig sigh sighed sight sighting sightings sights sign signage signal signaled
    signaling signalling signals signature signatures signed signific significance significant significantly signifies
    signify signing signings signs sil silence silenced silent silently silhou silhouette silicon silicone silk sill
    silly silver sim similar similarities similarity similarly simmer simpl simple simpler simplest simplicity
    simplified simplify simplistic simply simul simulac simulate simulated simulation simulations simulator simultane
    simultaneous simultaneously sin since sincere sincerely sincerity sinful sing singer singers singing single singled
    singles sings singular sinister sink sinking sinks sinners sins sip siph sir sister sisters sit sitcom site sites
    sits sitting situ situated situation situational situations six sixteen sixth sixty sizable size sizeable sized
    sizeof sizes sizing skate skating ske skelet skeletal skeleton skeletons skept skeptical skepticism skeptics sket
    sketch sketches skew skewed ski skies skiing skill skilled skillet skills skim skin skinny skins skip skipped
    skipping skirm skirt skirts skull skulls sky skyline skyrocket skysc slab slack slain slam slammed slamming slams
    slander slang slap slapped slapping slash slashed slashing slate slated slaughter slaughtered slave slavery slaves
    slay slaying sle sled slee sleek sleep sleeper sleeping sleeps sleepy sleeve sleeves slender slept slew slic slice
    sliced slices slicing slick slid slide slider slides slideshow sliding slight slightest slightly slim slime sling
    slip slipped slippery slipping slips slit slog slogan slogans slope slopes sloppy slot slots slow slowdown slowed
    slower slowing slowly slows slug sluggish slump slumped slur slurs slut sly smack small smaller smallest smart
    smarter smartest smartphone smartphones smash smashed smashing smear smell smelled smelling smells smile smiled
    smiles smiling smir smoke smoked smoker smokers smokes smoking smoot smooth smoother smoothly smug smugg smuggled
    smugglers smuggling snack snacks snag snail snake snakes snap snapped snapping snaps snapshot snapshots snatch
    snatched sne sneak sneakers sneaking sneaky sniff sniper snipers snipp snippet snippets snow snowball snowy snug
    soak soaked soaking soap soar soared soaring sob sober soc soccer social socialism socialist socialists socially
    societal societies society socio socioeconomic sociology sociop sock socket sockets socks sod soda sodium sofa soft
    soften softened softer softly software soil soils sol solar sold solder soldier soldiers sole solely solemn solic
    solicit solicitation solicitor solid solidarity solidly solitary solitude solo soluble solution solutions solve
    solved solvent solves solving som some somebody someday somehow someone somet something sometime sometimes somew
    somewhat somewhere son song songs sonic sons soon sooner soothing soph sophistic sophisticated sophistication
    sophomore sor sorce sorcerer sorcery sore sorely sorrow sorry sort sorted sorting sorts sou sought soul souls sound
    sounded sounding sounds soundtrack soup sour source sourced sources sourcing south southeast southeastern southern
    southwest southwestern souven sovere sovereign sovereignty sow soy spa spac space spacecraft spaced spaces spaceship
    spacing spacious spaghetti spam span spanning spans spar spare spared sparing spark sparked sparking sparkling
    sparks sparse spat spate spatial spawn spawned spawning spawns spe speak speaker speakers speaking speaks spear
    spearheaded spears spec special specialist specialists specialization specialize specialized specializes
    specializing specially specials specialty species specific specifically specification specifications specificity
    specifics specified specifies specify specifying specimen specimens specs spect spectacle spectacular spectator
    spectators spectral spectrum speculate speculated speculation speculative sped speech speeches speed speeding speeds
    speedy spell spelled spelling spells spend spending spends spent sperm spew sphere spheres spherical spice spices
    spicy spider spiders spies spike spiked spikes spill spilled spilling spills spin spinach spinal spine spinning
    spins spir spiral spirit spirited spirits spiritual spirituality spiritually spit spite spitting spl splash splend
    splendid split splits splitting spo spoil spoiled spoiler spoilers spoke spoken spokes spokesman spokesperson
    spokeswoman sponge spons sponsor sponsored sponsoring sponsors sponsorship spont spontaneous spontaneously spoof
    spoon spor sporadic spores sport sporting sports spot spotlight spots spotted spotting spouse spouses spr sprang
    sprawling spray sprayed spraying spread spreading spreads spreadsheet spree spring springs sprink sprinkle sprinkled
    sprint sprite sprites sprung spun spur spurious spurred spy spying sql sqor squ squad squadron squads square squared
    squarely squares squash squat squats sque squee squeeze squeezed squeezing squid squirrel src srf ssh sshd stab
    stabbed stabbing stabil stability stabilization stabilize stabilized stable stack stacked stacking stacks stadium
    stadiums staff staffed staffer staffers staffing stag stage staged stages stagger staggered staggering staging stagn
    stagnant stagnation stain stained stainless stains stair staircase stairs stake stakeholders stakes stal stale stalk
    stalking stall stalled stalls stamina stamp stamped stamps stance stances stand standalone standard standardized
    standards standby standing standings standoff standout standpoint stands staple staples star starch stare stared
    stares staring stark starred starring stars starship start started starter starters starting startled startling
    starts startup startups starvation starve starved starving stash stat state stated statement statements states
    statewide static statically stating station stationary stationed stations statist statistic statistical
    statistically statistics stats statue statues stature status statute statutes statutory staunch stay stayed staying
    stays std ste stead steadfast steadily steady steak steal stealing steals stealth steam steel steep steer steered
    steering stellar stem stemmed stemming stems sten step stepped stepping steps ster stere stereo stereotyp stereotype
    stereotypes stereotypical steril sterile sterling stern steroid steroids stew stewards stick sticker stickers
    sticking sticks sticky stiff stiffness stigma stigmat still stim stimul stimulate stimulated stimulates stimulating
    stimulation stimuli stimulus sting stink stint stip stir stirred stirring stitch stitches stitching sto stock
    stocked stocking stockp stockpile stocks stoked stole stolen stomach stomp stone stones stood stool stop stopp
    stopped stopping stops storage store stored storefront stores stories storing storm stormed storms story storyline
    storylines storytelling stout stove str stra straight straightforward strain strained strains strand stranded
    strands strang strange strangely stranger strangers strap strapped straps strat strateg strategic strategically
    strategies strategist strategy straw strawberries strawberry stray stre streak streaks stream streamed streaming
    streamlined streams street streetcar streets stren streng strength strengthen strengthened strengthening strengthens
    strengths stress stressed stresses stressful stressing stret stretch stretched stretches stretching stri stricken
    strict stricter strictly stride strides strife strike strikeouts striker strikers strikes striking strikingly string
    stringent strings strip stripe striped stripes stripped stripping strips strive strives striving stro stroke strokes
    stroll strong stronger strongest strongh stronghold strongly stru struck struct structural structure structured
    structures strugg struggle struggled struggles struggling strut sts stub stubborn stuck stud student students
    studied studies studio studios study studying stuff stuffed stuffing stumble stumbled stumbling stump stun stunned
    stunning stunt stunts stupid stupidity sturdy sty styl style styled styles styling stylish sub subclass subcommittee
    subconscious subcontract subdiv subdivision subdu subdued subject subjected subjective subjects subjug sublime
    submar submarine submarines submer submerged submission submissions submit submitted submitting subord subordinate
    subordinates subp subparagraph subpoen subpoena subreddit subreddits subs subsc subscrib subscribe subscribed
    subscriber subscribers subscribing subscript subscription subscriptions subsection subsections subsequ subsequent
    subsequently subset subsid subsidiaries subsidiary subsidies subsidized subsidy subsistence subst substance
    substances substant substantial substantially substantive substit substitute substituted substitutes substitution
    substr substrate subsystem subt subter subtitle subtitles subtle subtly subtract subur suburb suburban suburbs
    subversive subway suc succ succeed succeeded succeeding succeeds success successes successful successfully
    succession successive successor successors succinct succumb succumbed such suck sucked sucker sucking sucks sudden
    suddenly sudo sue sued suff suffer suffered suffering suffers suffice sufficient sufficiently suffix sugar sugars
    sugg suggest suggested suggesting suggestion suggestions suggestive suggests suicidal suicide suicides suing suit
    suitable suitcase suite suited suites suits sul sulf sulfur sulph sum summ summar summarize summarized summarizes
    summary summed summer summers summit summon summoned summoning summons sums sun sund sung sunglasses sunk sunlight
    sunny sunrise sunscreen sunset sunshine sup super superb superf superficial superflu superhero superheroes
    superhuman superintendent superior superiority superiors supermarket supermarkets supernatural superpower supers
    superst superstar superv supervised supervision supervisor supervisors supp supper suppl supplement supplemental
    supplementary supplementation supplemented supplements supplied supplier suppliers supplies supply supplying support
    supported supporter supporters supporting supportive supports suppose supposed supposedly suppress suppressed
    suppressing suppression supra suprem supremacist supremacists supremacy supreme sur sure surely surf surface
    surfaced surfaces surfing surg surge surged surgeon surgeons surgeries surgery surges surgical surging surn surname
    surpass surpassed surplus surpr surprise surprised surprises surprising surprisingly surreal surrender surrendered
    surrog surrogate surround surrounded surrounding surroundings surrounds surv surve surveillance survey surveyed
    surveys surviv survival survive survived survives surviving survivor survivors sus suscept susceptibility
    susceptible sushi susp suspect suspected suspects suspend suspended suspending suspense suspension suspensions
    suspic suspicion suspicions suspicious sust sustain sustainability sustainable sustained sustaining swall swallow
    swallowed swallowing swamp swap swapped swapping swaps swarm swast swat swath sway swayed swe swear swearing sweat
    sweater sweating sweats sweaty sweep sweeping sweeps sweet sweetness sweets swell swelling swept swift swiftly swim
    swimming swing swinging swings swipe swirl swirling switch switched switches switching swollen swoop sword swords
    swore sworn swung syll sym symb symbol symbolic symbolism symbols symm symmetry symp sympath sympathetic sympathy
    sympt symptom symptoms syn synagogue synaptic sync synchron synchronization synchronized synd syndrome synerg
    synergy synonymous synopsis synt syntax synth synthes synthesis synthetic syrup sys system systematic systematically
    systemd systemic systems tab tabl table tables tablespoon tablespoons tablet tabletop tablets tabloid taboo tabs tac
    tacit tack tackle tackled tackles tackling taco tacos tact tactic tactical tactics tactile tad tag tagged tagging
    tags tail tailor tailored tails tainted take takeaway takedown taken takeoff takeover takes taking tal tale talent
    talented talents tales talk talked talking talks tall taller tallest tallied tally tam tame tamp tampering tan
    tandem tang tangible tangled tank tanker tanks tant tantal tap tape taped tapes tapped tapping taps tar targ target
    targeted targeting targets tariff tariffs tarn tart task tasked tasks tast taste tasted tastes tasting tasty tatt
    tattoo tattoos taught taunt tavern tax taxable taxation taxed taxes taxi taxing taxis taxp taxpayer taxpayers tbsp
    tcp tea teach teacher teachers teaches teaching teachings team teamed teammate teammates teams teamwork tear tearing
    tears tease teased teaser teasing teasp teaspoon teaspoons tech techn technical technically technician technicians
    technique techniques techno technological technologically technologies technology ted tedious tee teen teenage
    teenager teenagers teens teeth tel tele telecom telecommunications telephone teleport teleportation telesc telescope
    telescopes telev televised television tell telling tells tem temp temper temperament temperature temperatures
    tempered template templates temple temples tempo tempor temporal temporarily temporary tempt temptation tempted
    tempting ten tenancy tenant tenants tend tended tendencies tendency tender tending tendon tends tenets tennis tens
    tense tension tensions tent tentacles tentative tenth tents tenure ter term termed termin terminal terminals
    terminate terminated terminating termination terminology terms terr terrain terrestrial terrible terribly terrific
    terrified terrifying territ territorial territories territory terror terrorism terrorist terrorists tert test
    testament tested testers testified testify testifying testim testimonies testimony testing testosterone tests tet
    tether tex text textbook textbooks texted textile texting texts textual texture textures tha than thank thanked
    thankful thankfully thanking thanks that thats the theat theater theaters theatre theatrical thee theft thefts their
    theirs them theme themed themes themselves then thence theolog theological theology theor theorem theoret
    theoretical theoretically theories theorist theorists theory ther therap therape therapeutic therapies therapist
    therapists therapy there thereafter thereby therefore therein thereof thereto therm thermal these thesis they thick
    thicker thickness thief thieves thigh thighs thin thing things think thinker thinkers thinking thinks thinly thinner
    third thirds thirst thirsty thirteen thirty this tho thor thorn thorough thoroughly those thou though thought
    thoughtful thoughts thous thousand thousands thr thread threaded threads threat threaten threatened threatening
    threatens threats three threshold thresholds threw thri thrill thrilled thriller thrilling thrive thriving thro
    throat throats throb throne thrott throttle through throughout throughput throw throwing thrown throws thru thrust
    thug thugs thumb thumbnail thumbs thunder thus thw thwart thwarted thy thyroid tick ticket tickets ticking ticks tid
    tidal tide tides tidy tie tied tier tiers ties tiger tigers tight tighten tightened tightening tighter tightly til
    tile tiles till tilt tilted tim timber time timed timeframe timeless timeline timelines timely timeout timer timers
    times timestamp timet timetable timid timing tin tink tint tiny tion tip tipped tipping tips tir tire tired
    tirelessly tires tiss tissue tissues tit titan titanium title titled titles tits tmp toast tob tobacco today todd
    toddler toddlers toe toes tofu toget together toggle toile toilet toilets token tokens told toler tolerance tolerant
    tolerate tolerated toll tom tomat tomato tomatoes tomb tomorrow ton tone tones tong tongue tongues tonight tonnes
    tons too took tool toolbar tools tooltip tooth top topic topical topics topp topped topping topple toppled tops tor
    torch torches tore torment torn tornado torped torpedo torque torrent torso tort torture tortured toss tossed
    tossing tot total totaled totaling totalitarian totality totally totals totem tou touch touchdown touchdowns touched
    touches touching touchscreen toug tough tougher toughest toughness tour toured touring tourism tourist tourists
    tournament tournaments tours touted touting tow toward towards towed towel towels tower towering towers town towns
    township tox toxic toxicity toxin toxins toy toys tra trace traced traces tracing track tracked tracker tracking
    tracks tract traction tractor tracts trad trade traded tradem trademark trademarks trader traders trades trading
    tradition traditional traditionally traditions traff traffic traffickers trafficking traged tragedies tragedy tragic
    tragically trail trailed trailer trailers trailing trails train trained trainer trainers training trains trait
    traitor traits traject trajectory tram trance tranqu tranquil trans transact transaction transactions transc
    transcend transcript transcription transcripts transf transfer transferred transferring transfers transform
    transformation transformations transformative transformed transformer transforming transforms transgender transgress
    transient transistor transit transition transitional transitioned transitioning transitions transl translate
    translated translates translating translation translations translator translucent transm transmission transmissions
    transmit transmitted transmitter transmitting transparency transparent transpired transpl transplant transport
    transportation transported transporter transporting transports transsexual trap trapped trapping traps trash trauma
    traumat traumatic trave travel traveled traveler travelers traveling travelled traveller travellers travelling
    travels travers traverse tray tre treacher treacherous tread treadmill treason treasure treasurer treasures treasury
    treat treated treaties treating treatment treatments treats treaty tree trees trek trem tremb trembling tremend
    tremendous tremendously trench trenches trend trending trends trendy tresp trespass tri trial trials triangle
    triangles triangular trib tribal tribe tribes tribunal tribute trick tricked trickle tricks tricky tried tries trig
    trigger triggered triggering triggers triglycer trillion trillions trilogy trim trimmed trio trip triple tripled
    tripod trips triumph triumphant triv trivia trivial tro troll trolling trolls troop trooper troopers troops trop
    trope tropes trophies trophy tropical trou trouble troubled troubles troublesome troubling trough trousers trout
    trove tru truce truck trucks true truly trump trumpet trunc trunk trust trusted trustee trustees trusting trusts
    trustworthy truth truthful truths try trying tsp tsun tsunami tub tube tuber tuberculosis tubes tubing tucked tug
    tuition tul tum tumble tumor tumors tumult tumultuous tun tuna tune tuned tunes tuning tunnel tunnels tuple tur turb
    turbine turbines turbo turbulence turbulent turf turkey turmoil turn turnaround turned turning turnout turnover
    turnovers turns turret turrets turtle turtles tut tutor tutorial tutorials twe tweak tweaked tweaking tweaks tweet
    tweeted tweeting tweets twelve twent twenties twentieth twenty twice twilight twin twins twist twisted twisting
    twists twitch twitter two tying typ type typed types typew typh typical typically typing typo tyr tyrann tyranny
    tyrant tyre tyres uber ubiqu ubiquitous ugly uint ult ultimate ultimately ultr ultra ultras ultrasound ultraviolet
    umb umbrella unab unable unacceptable unaccompanied unaccount unaff unaffected unamb unanim unanimous unanimously
    unanswered unarmed unatt unauthorized unavailable unavoid unavoidable unaware unb unbearable unbeat unbeaten unbel
    unbeliev unbelievable unbelievably unbiased unborn unc uncanny uncertain uncertainties uncertainty unch unchanged
    unchecked uncle unclear uncom uncomfortable uncommon uncomp uncon uncond unconditional uncons unconscious
    unconsciously unconstitutional uncont uncontroll uncontrolled unconventional uncover uncovered und unde undead
    undecided undefeated undefined unden undeniable undeniably under underage undercover undercut underdog underest
    underestimate underestimated undergo undergoing undergone undergrad undergraduate underground underlying undermin
    undermine undermined undermines undermining underneath underpin underrated unders undersc underscore underscores
    underside understand understandable understandably understanding understands understatement understood undert
    undertake undertaken undertaking undertook underwater underway underwear underwent underworld undes undesirable
    undet undis undisclosed undo undocumented undone undoubtedly undrafted undue une unearthed uneasy unemploy
    unemployed unemployment unequ unequal unequiv unequivocally unethical uneven unex unexpected unexpectedly unexpl
    unexplained unf unfair unfairly unfamiliar unfavorable unfinished unfit unfl unfocused unfold unfolded unfolding
    unfolds unfor unforeseen unforgettable unfortunate unfortunately unfounded unh unhappy unhealthy unheard unic
    unicorn unidentified unification unified uniform uniformly uniforms unilateral unilaterally unim unimagin
    unimaginable unin uninstall uninsured unint unintended unintention unintentional unintentionally uninterrupted union
    unions unique uniquely uniqueness unison unit unite united units unity univers universal universally universe
    universes universities university unjust unknow unknown unl unlaw unlawful unlawfully unle unleash unleashed unless
    unlike unlikely unlimited unloaded unlock unlocked unlocking unlocks unlucky unm unman unmanned unmarked unmarried
    unmatched unmist unn unnamed unnatural unnecess unnecessarily unnecessary unnoticed unob unofficial unorthodox unp
    unpaid unparalleled unpleasant unpop unpopular unpre unprecedented unpredict unpredictable unprepared unprotected
    unpublished unquestion unravel unre unreal unrealistic unreasonable unrecogn unregulated unrel unrelated unreliable
    unrem unres unresolved unrest unrestricted uns unsafe unsatisf unsc unse unseen unsett unsettling unsigned unsolved
    unspecified unst unstable unstoppable unsu unsub unsuccessful unsuccessfully unsupported unsur unsure unsurprisingly
    unsus unsuspecting unsustainable unt unthinkable until unto untold untouched untreated untrue unus unused unusual
    unusually unve unveil unveiled unveiling unw unwanted unwelcome unwilling unwillingness unwitting unwittingly
    unworthy upbeat upbringing upcoming upd update updated updates updating upfront upgr upgrade upgraded upgrades
    upgrading uphe upheaval upheld uphill uphold upholding upkeep upl upload uploaded uploading upon upper upright
    uprising upro uproar ups upscale upset upsetting upside upstairs upstream upt uptake uptick upward upwards uranium
    urban urge urged urgency urgent urgently urges urging urinary urine url usability usable usage usb use used useful
    usefulness useless user username users uses usher ushered using usual usually usur uter uterus util utilitarian
    utilities utility utilization utilize utilized utilizes utilizing utmost utopian utter uttered utterly vac vacancies
    vacancy vacant vacated vacation vacations vacc vaccinated vaccination vaccinations vaccine vaccines vacuum vag
    vagina vaginal vague vaguely vain val valiant valid validate validated validation validity valley valleys valuable
    valuation value valued values valve valves vampire vampires van vandal vandalism vanilla vanish vanished vanishing
    vanity vanquished vans vantage vap vape vaping vapor var vari variability variable variables variance variant
    variants variation variations varied varies varieties variety various vary varying vas vascular vast vastly vault
    vec vector vectors vegan veget vegetable vegetables vegetarian vegetation veggies veh vehement vehemently vehicle
    vehicles veil veiled vein veins vel velocity velvet ven vend vending vendor vendors vener venerable vengeance venom
    vent ventilation vents venture ventured ventures venue venues ver verb verbal verbally verbs verdict verge
    verification verified verify verifying vers versa versatile versatility verse verses version versions versus vert
    verte vertex vertical vertically very vessel vessels vest vested vet veter veteran veterans veterin veterinarian
    veterinary veto vetoed vets vetted vetting vex via viability viable vib vibe vibr vibrant vibration vibrations vic
    vice vicinity vicious vict victim victimized victims victories victorious victory vide video videog videos videot
    view viewed viewer viewers viewership viewing viewpoint viewpoints views vig vigil vigilance vigilant vigilante
    vigorous vigorously vil vile vill village villagers villages villain villains vim vind vine vinegar vines vintage
    vinyl viol violate violated violates violating violation violations violence violent violently violet violin vir
    viral virgin virginity virt virtual virtually virtue virtues virtuous virus viruses vis visa visas visc visceral
    visibility visible visibly vision visionary visions visit visitation visited visiting visitor visitors visits visual
    visualization visualize visually visuals vit vital vitality vitamin vitamins vitri vitro vivid vividly vivo viz voc
    vocabulary vocal vocals vocational vodka voic voice voiced voices voicing void vol volatile volatility volcan
    volcanic volcano volley volleyball volt voltage volts volume volumes volunt voluntarily voluntary volunte volunteer
    volunteered volunteering volunteers vom vomit vomiting von vortex vot vote voted voter voters votes voting vou
    voucher vouchers vow vowed vowel vows voy voyage vul vulgar vulner vulnerabilities vulnerability vulnerable vying
    wage waged wages waging wagon waist wait waited waiter waiting waitress waits waive waived waiver waivers wake wakes
    waking wal walk walked walking walks wall wallet wallets wallpaper walls wand wander wandered wandering waning wanna
    want wanted wanting wants war ward wardrobe wards ware warehouse warehouses warfare warheads warm warmed warmer
    warming warmth warn warned warning warnings warns warp warped warr warrant warranted warranties warrants warranty
    warrior warriors wars warships wart wartime wary was wash washed washing wasn wast waste wasted wasteful wasteland
    wastes wastewater wasting wat watch watchdog watched watches watching water watered waterfall waterfront watering
    waterproof waters watershed waterways watt watts wave waved wavelength wavelengths waves waving wax way ways weak
    weaken weakened weakening weaker weakest weakness weaknesses wealth wealthier wealthiest wealthy weap weapon
    weaponry weapons wear wearable wearer wearing wears weary weather weave weaving web webcam webpage webs website
    websites wed wedd wedding weddings wedge wee weed weeds week weekday weekend weekends weekly weeks weep weeping
    weigh weighed weighing weighs weight weighted weights weird wel welcome welcomed welcomes welcoming weld welding
    welf welfare well wellbeing wellness wells went were weren west western wet wetlands whale whales what whatever
    whats whatsoever whe wheat wheel wheelchair wheels when whence whenever where whereabouts whereas whereby wherein
    wherever whether which whichever whiff while whilst whim whims whine whining whip whipped whipping whirlwind whis
    whisk whiskey whisky whisper whispered whispering whispers whist whistle whistlebl whistleblower whistleblowers whit
    white whites who whoever whole wholes wholesale wholly whom whopping whore whose why wicked wid wide widely widen
    widened widening wider widespread widest widget widgets widow width wield wielded wielding wife wifi wig wik wiki
    wil wild wilderness wildfire wildfires wildlife wildly will willful willfully willing willingly willingness
    willpower wills win wind winding window windows winds windshield wine wines wing winger wings wink winner winners
    winning wins winter winters wip wipe wiped wipes wiping wire wired wireless wires wiret wiring wisdom wise wisely
    wiser wish wished wishes wishing wit witch witchcraft witches with withd withdraw withdrawal withdrawals withdrawing
    withdrawn withdrew withheld withhold withholding within without withstand witness witnessed witnesses witnessing
    witty wives wizard wizards wob woes woke wolf wolves wom woman womb women won wond wonder wondered wonderful
    wonderfully wondering wonders wont woo wood wooden woodland woods wool wor word wording words wore work workaround
    worked worker workers workflow workforce working workings workload workout workouts workplace workplaces works
    workshop workshops workspace world worldly worlds worldview worldwide worm worms worn worried worries worrisome
    worry worrying wors worse worsen worsened worsening worsh worship worshipped worst worth worthless worthwhile worthy
    would wouldn wound wounded wounding wounds woven wow wra wrap wrapped wrapper wrapping wraps wrath wre wreck
    wreckage wrecked wrench wrest wrestle wrestler wrestlers wrestling wretched wrink wrinkles wrist wrists writ write
    writer writers writes writing writings written wrong wrongdoing wrongful wrongly wrote wrought www xen xml yacht yak
    yard yards yarn yawn yea yeah year yearly years yeast yell yelled yelling yellow yells yen yes yesterday yet yield
    yielded yielding yields yog yoga yogurt you young younger youngest youngster youngsters your yours yourself
    yourselves youth youthful youths youtube yuan zeal zero zinc zip zipper zombie zombies zone zones zoning zoo zoom
    """.split()  # noqa: SIM905
)


def is_ordinary(word: str) -> bool:
    """Of a lower-case word. Numbers and single letters are ordinary too."""
    return word in WORDS or word.removesuffix("s") in WORDS or word.isdigit() or (len(word) < 3 and word.isascii())

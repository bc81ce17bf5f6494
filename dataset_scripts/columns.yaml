# Model-written headers and cells, apart by bars, from which training/audience.py learns whom a column is written for.
number_headers:
  staff: >-
    sold|units sold|sold last month|sold this week|sold today|qty sold|no. sold|number sold|total sold|sold so far|
    sold online|sold in store|sales|sales 30d|sales 7d|sales LY|sales TY|weekly sales|avg daily sales|lifetime sales|
    till sales|web sales|sales last year|sales value|last week|last month|last year|this month|this week|this year|
    last qtr|last quarter|prev month|previous year|prior period|yesterday|today|last 7 days|last 30 days|last 90 days|
    past 12 months|trailing 12m|rolling 4 wk|year to date|month to date|to date|so far|since launch|all time|LY|TY|LW|
    TW|LM|WTD|QTD|YOY|MoM|LTM|TTM|L7D|L4W|L12M|L52W|T30|30d|90d|7d|12m units|units 90d|units LW|units TY|units last yr|
    pcs last mth|January|February|March|April|June|July|August|September|October|November|December|Jan|Feb|Mar|Apr|Jun|
    Jul|Aug|Sep|Oct|Nov|Dec|Feb qty|Oct total|Dec 24|Nov-25|Q1|Q2|Q4|Q1 units|Q4 2024|H1|FY24|FY 2023|2024 units|
    2023 total|2025 qty|week 12|wk 7|wk avg|mth avg|orders|order count|no. of orders|orders last month|open orders|
    times ordered|times purchased|purchases|purchase count|transactions|txns|units shipped|shipped|dispatched|
    despatched|units moved|moved|movement|stock movement|shifted|units shifted|gone|went out|units out|qty out|qty in|
    outgoing|issued|consumed|usage last month|received|delivered last week|picked|rung up|through the till|scanned|
    checkouts|covers last week|velocity|rate of sale|ROS|sell rate|burn rate|turn|turns|stock turn|inventory turns|
    throughput|offtake|demand|monthly demand|expected demand|forecast|fcst|projected|projection|target|sales target|
    quota|goal|budget|actual|actuals|variance|vs plan|vs last year|growth pct|trend|income|earnings|earned|receipts|
    proceeds|gross|net|gross take|net take|rev|rev 30d|GMV|AOV|LTV|money made|brought in|banked|billed|invoiced|
    we make|we earn|we keep|we get|we clear|we net|made per unit|make per sale|left for us|ours|our price in|our share|
    our end|take home|payout|loss|losses|lost|lost sales|write down|written off|waste|wasted|spoiled|spoilage|
    thrown away|dumped|scrapped|expired units|breakages|broken|theft|nicked|missing|discrepancy|count diff|
    stock adjustment|adj|faulty|defects|duds|rejects|DOA|RMA|RMAs|claims|warranty claims|chargebacks|returned|
    sent back|brought back|return count|refunded|cancelled|cancellations|no shows|complaint count|support tickets|
    disputes|views|visits|clicks|impressions|CTR|CPC|CPA|ROAS|ACOS|sessions last month|traffic|footfall|add to cart|
    adds to basket|carts|abandoned carts|wishlisted|conversions|conv pct|bounce rate|leads|enquiries|inquiries|
    viewings so far|offers received|bookings last month|occupancy pct|ad spend|marketing spend|spend|promo budget|
    campaign budget|overhead|overheads|labour|freight in|duty|import duty|carriage in|packaging spend|paid|we spent|
    spent|bought|bought in|in price|price in|got for|owed|we owe|outstanding|debt|arrears|book value|tied up|capital|
    depreciation|floor|floor limit|lowest|lowest offer|lowest ok|min we take|least we take|will accept|go down to|
    can drop to|bottom line|rock bottom|wiggle room|room to move|leeway|max off|haggle limit|no lower than|staff price|
    mates rates|markdown plan|planned price|next price|proposed price|rival price|their price|Amazon price|eBay price|
    price elsewhere|comp price|undercut|bonus|incentive|staff bonus|finder fee|referral cut|days unsold|
    days since sale|days sitting|days on hand|days on lot|weeks on hand|weeks of stock|months of stock|cover|
    stock cover|DOH|WOS|aging|ageing|to order|need to order|order qty|suggested order|next order|to buy|EOQ|par|buffer|
    trigger level|top up at|shortfall|surplus|excess|push score|priority|importance|performance|perf score|risk|
    risk score|health score|KPI|hit rate|churn|attach rate|Verkäufe|verkauft gesamt|Stück verkauft|Abverkauf|Vorjahr|
    Vormonat|letzte Woche|Retouren|Schwund|Bestellungen|Erlös|Ertrag|Abgang|Untergrenze|vendus|qté vendue|
    vendu ce mois|commandes|retours|recettes|CA|CA HT|mois dernier|sorties|pertes|prix plancher|vendidos|
    unidades vendidas|pedidos|devoluciones|ingresos|facturación|mes pasado|merma|salidas|venduti|pezzi venduti|ordini|
    resi|fatturato|incasso|vendido|faturamento|verkocht|aantal verkocht|bestellingen|opbrengst|sålda|sprzedano|已售|
    月销|售出|订单数|退货数|营收|上月|本周出货|损耗|浏览量|takings today|till total|weekly take|baskets with it|
    customers who bought|buyers|repeat buyers|shrink|stock loss|binned last week|chucked|given away|comps|voids|
    markdowns taken|how many sold|how many went|went last week|times hired|times booked|times rented|nights sold|
    seats sold|tickets sold|portions sold|sign ups|downloads last month|renewals|subs lost|sls|sld|qty sld|ord qty|
    avg wk|wkly avg|mthly|yr total|12 mo|6 mo|3 mo avg|last 4 wks|prev yr|cum units|tot rev|mgn|prof|ret pct|dmg|
    sell out|sell in|shop 1 sold|Xmas units|Black Friday|Moved last wk|Out the door YTD|L30D|Jan units|Run rate|
    Shipped 2025|Wk 32|Takings|Baskets|Times bought|Weeks cover|Came back|Binned|Q3|We pay|In at|Ex works|Lowest we go|
    Our cut|Make on each|Kickback|Ad budget|Door code|Shrink|Verkauft|Tally|Sat|Avg/wk|Turned over|Sell-outs|
    Purchased (all time)|Orders_90|Cash in|P&L|Nett|Spoilt|Walkouts|Hits|Prior yr|Stock days|Exchanges|Outlay|
    Redemptions|Units (Aug)|Customers|Pipeline|Absolute minimum|sls last wk|wk1|Mon|Tue|Wed|Thu|Fri|Sun|weekend units|
    net income|EBITDA|contribution per unit|costings|cash tied up|times reordered|weeks left of stock|sold out count|
    uptake|take up|hit count|searches|quotes sent|deals won|Sold L6M|Went in Nov|Wkly rate of sale|Qty out 2026|
    Checkout count|Lifetime orders|Money in|Gross take wk|Sent back %|Breakage|Unsold days|Last season|Plan units|
    Page hits|Best we'd do|Earns|Purchasers|Flogged|Pilfered|Ventes 30j
  customers: >-
    price|price from|per day|per hour|per week|per month|per person|per kg|price per litre|weekly rent|monthly fee|
    day rate|nightly rate|weekend rate|fee|entry|adult|child|single|double|glass|bottle|pint|large|regular|small|
    deposit|delivery|postage|tax|discount|you save|was|RRP|cashback|points|loyalty points|finance from|APR|interest|
    excess waiver|service charge|council tax|tuition|ticket|fare|annual fee|joining fee|minimum order|minimum spend|
    max per customer|stock|in stock|qty|quantity|available|remaining|places left|spaces|spots remaining|tickets left|
    rooms free|copies|units|count|amount|number|total|pack|pack size|pack of|per box|case size|units per case|pcs|
    pieces in set|sheets|rolls|tablets|capsules|servings|serves|portions|slices|cups|doses|uses|washes|weight|
    net weight|gross weight|kg|grams|lbs|oz|mass|length|width|height|depth|L|W|H|D|dia|diameter|thickness|gauge|radius|
    span|reach|drop|rise|inseam|waist|chest|size|shoe size|EU|UK|US|cm|mm|inches|ml|litres|volume|capacity|area|sq ft|
    m2|floor area|plot size|acres|floor|storeys|bedrooms|beds|baths|rooms|guests|berths|seats|doors|wheels|speeds|
    cylinders|engine|cc|hp|bhp|torque|mpg|range|top speed|0-60|miles|km|odometer|previous owners|CO2|boot space|
    payload|towing|max load|watts|wattage|volts|amps|mAh|Wh|kWh|BTU|dB|noise|rpm|spin|Hz|refresh rate|GHz|cores|
    threads|RAM|storage|GB|SSD|screen|resolution|ppi|nits|megapixels|MP|zoom|aperture|focal length|ISO|fps|ports|USB|
    HDMI|channels|impedance|sensitivity|latency|bandwidth|data|minutes|texts|brightness|kelvin|CRI|beam angle|lux|
    output|input|battery life|run time|runtime|charge time|burn time|drying time|cook time|prep time|duration|hours|
    mins|days|nights|months|years|term|lessons|sessions|classes|credits|weeks long|course weeks|hours per week|
    days per week|lead time|ships in|delivery days|dispatch days|return window|returns within days|trial days|warranty|
    guarantee years|shelf life|year|model year|vintage|released|built|founded|published|edition|season|seasons|series|
    issue|volume no|chapter|chapters|tracks|discs|words|page count|levels|players|age|min age|ages|age rating|PEGI|
    grade|level|difficulty|rating|stars|score|avg rating|review count|number of reviews|ratings|votes|likes|IMDb|
    metascore|critics|awards|rank|chart position|popularity|worldwide gross|calories|kcal|energy|protein|carbs|fat|
    sugar|salt|fibre|sodium|caffeine|alcohol|proof|bitterness|EBC|acidity|sweetness|body|heat|spice level|roast|
    intensity|strength|cocoa pct|aged|altitude|elevation|ascent|distance|to beach|to centre|walk to station|latitude|
    longitude|stops|zone|temperature|comfort temp|min temp|max temp|hardiness|spread|mature height|pot size|spacing|
    days to harvest|germination|yield|seeds|stems|flowering weeks|SPF|UPF|denier|GSM|fill power|ply|yardage|needle|
    stitches|knots|carat|karat|purity|clarity|jewels|water resistance|ATM|waterproofing|hydrostatic head|breathability|
    IP|PSI|bar|pressure|flow|flow rate|suction|airflow|coverage|grit|teeth|TPI|blades|hardness|HRC|density|viscosity|
    pH|tolerance|pitch|angle|loft|flex|stiffness|firmness|travel|stack|offset|heel|lift|strings|frets|keys|octaves|BPM|
    magnification|scale|drawers|shelves|pockets|compartments|burners|slots|tiers|settings|modes|programmes|wool pct|
    polyester|recycled pct|efficiency|accuracy|humidity|group size|class size|max people|capacity seated|tables|
    experience|years of experience|goals|caps|wins|population|moons|lifespan|wingspan|attack|defence|power|speed|users|
    licences|devices|projects|value|figure|measure|spec|min|max|average|from|to|Gewicht|Länge|Breite|Höhe|Inhalt|
    Leistung|Seiten|Baujahr|Zimmer|Personen|Anzahl|Dauer|Stück|Größe|poids|longueur|largeur|hauteur|contenance|
    puissance|durée|pièces|places|année|peso|largo|ancho|alto|capacidad|potencia|páginas|plazas|unidades|año|altezza|
    durata|posti|lengte|hoogte|inhoud|vikt|waga|重量|尺寸|容量|功率|页数|年份|评分|数量|时长|人数|member price|
    sale price|student price|price for two|starting price|asking price|guide price|list price|final price|total price|
    price with tax|on the road|hire per day|rate|hourly rate|left in stock|only left|ABV|IBU|tog|lumens|Scoville|SHU|
    DPI|CFM|MERV|SEER|GVW|TDP|CCA|AWG|LOA|EPC|mg|mcg|IU|Nm|kW|Ah|Pa|sqm|pax|yrs|wks|pp|ct|no. of pieces|no. of players|
    number of items|items included|cards|lights|bulbs|Pages|Lumens|Sleeps|Pieces|Thread count|Cotton|Deposit|Per night|
    Member price|Reviews|Left|Seats left|Mileage|Drop|R-value|Units per pack|Weeks|Episodes|Box office|Gears|Tog|Holes|
    Turns|Laps|Shots|Bristles|Cycles|Sessions|Visits included|Stitch count|Stages|Hours of play|Days to maturity|
    Max users|Gain|Lift|Net qty|Outlets|Return fare|Months interest free|Followers|Bottles made|Weekly hours|Slope|
    compare at|item condition|condition grade|net contents|net content|order multiple|buy quantity|free returns days|
    months warranty|days valid|entries|rides|meals per week|deliveries per month|monthly allowance|daily dose|
    weekly classes|Spokes|Place settings|Puffs|Brews|Prints per cartridge|Charges|Nicotine|Steps|Ring size|
    Weekly price|Months|Max speed|Ratings count|Climb|Sockets|Trade-in value|Reward points|Per carton|Antal sidor|
    Guests per night
word_headers:
  staff: >-
    boss says|manager says|from the boss|head office|HQ|between us|off the record|our view|our take on it|
    what we really think|honest opinion|truth|real story|gut feel|note to self|scribbles|jottings|scratch|scratchpad|
    working|workings|log|diary|chat|gossip|handover|shift log|briefing|for the till|till prompt|counter script|
    shop floor|script|sales angle|angle|spiel|patter|how to sell|how to pitch|what to say|what not to say|objections|
    rebuttal|upsell|closing line|tactic|strategy|game plan|approach|action|actions|next step|next steps|task|tasks|
    todo|job to do|chase|chasing|pending|waiting on|blocker|open questions|query|queries|decision|verdict on range|
    outcome|keep or drop|keep or kill|range review|buying decision|lifecycle|exit plan|clearance plan|markdown|
    price plan|pricing thoughts|reason for markdown|reason for hold|problem|problems|concerns|worries|gripes|snags|
    niggles|flag|flags|red flags|escalation|incident|QC|QC result|inspection result|fault log|return reason|
    reason returned|performance|how it sells|selling|seller type|sales speed|movement|velocity|velocity band|ABC class|
    stock health|dead or alive|margin band|tier internal|priority|urgency|risk|entered by|touched by|changed by|
    counted by|signed off|sign off|handled by|logged by|listed by|picked by|packed by|priced by|user|username|initials|
    who|whose|responsible|assignee|in charge|looked after by|who to ask|who to call|who to chase|go to person|
    our contact|their rep|account handler|account|account ref|terms|credit terms|got it from|get from|comes via|
    we buy at|we use|bought off|where we get it|where bought|middleman|wholesaler|stockist we use|backup source|
    alt source|invoice|invoice ref|PO|held for|hold for|on hold for|reserved for|saved for|kept for|put aside for|
    promised to|sold to|ordered for|last buyer|last customer|borrower|waiting list names|lead|last count|count date|
    stocktake|stock check|checked on|last checked|date counted|booked in|received on|date in|bought on|ordered on|
    paid on|last touched|next review|due|sync|sync status|import batch|import error|migration|legacy ref|old system|
    ERP|workflow|listing status|photo status|copy status|data check|cleanup|back shelf|stockroom|Chef sagt|Vermerk|
    Aufgabe|erledigen|Bearbeiter|zuständig|reserviert für|Inventur|à faire|consigne vendeur|suivi|responsable|
    réservé pour|pendiente|tarea|encargado|reservado para|da fare|promemoria|actie|待办|负责人|经办人|话术|跟进|盘点|
    老板说|found via|found through|sourced|where from (trade)|approved|okayed by|raised by|owner in team|fate|
    range status|keep?|mover|earmarked for|sales band|stocktaken|ordered through|Randnotiz
  customers: >-
    description|short description|summary|overview|about|blurb|tagline|headline|subtitle|slogan|highlights|
    key features|features|benefits|selling points|bullet point 1|specs|specification|technical details|product details|
    what you get|included|includes|contents|what's inside|not included|accessories|options|extras available|add-ons|
    variants|care instructions|washing|cleaning|maintenance|storage|directions|instructions|usage|application|dosage|
    method|preparation|recipe|assembly|installation|setup|getting started|safety|warnings|caution|precautions|
    allergens|allergy advice|ingredients|nutrition|dietary|suitable for|ideal for|great for|who it's for|
    recommended for|use|occasion|audience|taste|flavour|aroma|nose|palate|finish|pairing|goes with|pairs well with|
    serving suggestion|scent|texture|feel|look|style|cut|sizing|size guide|sizing advice|colour|pattern|material|
    fabric|composition|lining|sole|shape|design|theme|mood|genre|category|type|kind|family|range|collection|series|
    line|model|edition|format|binding|brand|maker|manufacturer|made in|origin|country|region|provenance|producer|
    grower|farm|estate|grown by|crafted by|designed by|written by|directed by|narrated by|illustrated by|author|artist|
    director|cast|starring|composer|publisher|label|translator|instructor|teacher|coach|guide|host|doctor|therapist|
    stylist|chef|speaker|performer|team|why buy|why you'll love it|we like|our verdict|editor's pick|expert view|
    bookseller says|customers say|testimonial|reviews|press quote|awards|pros|cons|FAQ|did you know|fun fact|synopsis|
    premise|storyline|heritage|inspiration|bio|biography|qualifications|expertise|syllabus|curriculum|
    what you'll learn|learning outcomes|requirements|itinerary|programme|shipping|dispatch|collection point|
    availability|lead time|returns policy|guarantee|cancellation policy|terms and conditions|house rules|small print|
    promotion|deal|special offer|badge|location|address|area|city|neighbourhood|getting there|meeting point|parking|
    nearby|view|amenities|facilities|accessibility|opening hours|check-in|schedule|days|time|when|where|date|
    start date|release date|departure|best before|harvested|bottled on|baked on|available from|back in stock|season|
    flowering|sun|water|soil|habit|growth rate|hardiness|toxicity|condition|grade|wear|flaws|service history|fuel|
    gearbox|body|drive|compatibility|works with|fits|connectivity|processor|graphics|display|operating system|battery|
    power source|certification|sustainability|energy rating|rating|class|level|difficulty|pace|speed|strength|firmness|
    warmth|language|age group|gender|breed|temperament|cuisine|course|menu|effects|indications|skin type|treats|
    symptoms|website|phone|booking|how to book|how to order|personalisation|gift message ideas|alternatives|similar to|
    also known as|tags|Beschreibung|Pflegehinweis|Lieferumfang|Eigenschaften|Anwendung|Zutaten|Farbe|Herkunft|Zustand|
    entretien|conseils d'utilisation|caractéristiques|couleur|origine|cuidados|características|modo de empleo|
    ingredientes|caratteristiche|istruzioni|kenmerken|onderhoud|特点|材质|用法|产地|颜色|规格|适用人群|注意事项|care|
    good to know|need to know|please note|before you buy|in the box|plot|review|access|staff pick|our favourite|
    how it works|how to wear|how to cook|why choose it|what to bring|what to expect|roasted on|made on|packed on|
    use by|opens on|starts on|ends on|published on|next date|next available|first registered|MOT due|valid until|
    season starts|born|established|event date|lead|lead actor|known for|birthday|birthplace|weather|perfect for|action|
    movement|task|target area|problem solved|pickup|troubleshooting|rules|recommendation|specials|news|achievements|
    sails on|sold as|supplied with|likes
  either: >-
    notes|note|comment|comments|remarks|misc|miscellaneous|other|others|extra|extras|more|info|information|more info|
    additional info|details|detail|text|free text|column 5|field 3|custom 1|custom field|unnamed 8|data|status|update|
    state|history|background|context|tips|tip|advice|hint|guidance|message|feedback|opinion|quality|reason|why|plan|
    situation|important|attention|nb|ps|aside|general|various|etc|x|Sonstiges|Hinweis|Info|divers|autre|otros|varios|
    altro|overig|其他|说明|date|verdict|intent
cells:
  staff: >-
    overstocked so push hard|too many of these, move them on|we have loads, get them out the door|
    hasn't moved in a year|nobody buys this|gathering dust|not shifting|sells badly|sold two all summer|
    flying off the shelf, order more|sells itself, no need to promote|our best earner|hardly make anything on it|
    we lose money on every one|barely breaks even|good money in this one|nice little earner|tiny profit|
    big markup, plenty of room|cash cow|only stocked to get people in|priced to match Argos|
    competitor sells it for less|they are cheaper down the road|undercut by online sellers|
    price going up next month, don't tell anyone|put the price up after Christmas|
    will be reduced next week so don't say|hold the price|no discounts on this|can knock off a fiver if pushed|
    will take 200|accept any sensible offer|don't go below 45|give 15% if they hesitate|throw in a free strap to close|
    wiggle room of about 50|owner would take less|vendor is keen, needs a quick sale|seller is in debt|
    motivated, try a low bid|steer them towards the dearer one|talk them out of this one|suggest the own brand first|
    offer this before the others|always try to add insurance|try to sell the cable too|get them onto the annual plan|
    recommend this first, we get a bonus|staff get 5 per sale|only bring it out if they ask|do not advertise|
    keep it off the website|not to be listed yet|tell customers it is limited|say we are nearly out|
    just say it's in transit|if anyone asks, blame the courier|play down the noise|avoid talking about the battery|
    don't let on that it's old stock|keep this between us|hush hush until launch|embargoed till the 5th|
    new model due in May, keep it quiet|customers don't need to know|never admit the fault|don't bring up the recall|
    gloss over the delay|make it sound exclusive|big up the brand|stress the savings|open with the free delivery|
    same factory as the budget one|rebadged generic|actually made in China|it's just the old one in a new box|
    not really organic|bought in, not homemade|comes frozen, we only reheat it|junk honestly|
    rubbish, wouldn't buy it myself|total lemon|cheap tat|a bit naff|pain to deal with|nightmare product|
    more trouble than it's worth|I hate these|ugly but it sells|keeps breaking|half the batch was faulty|
    lots came back|had four returned this month|customers keep moaning about the lid|
    getting complaints about the colour|bad reviews lately|third refund this week|quality has gone downhill|
    latest batch is worse|last lot was mouldy|several arrived smashed|failed our check|
    hinges keep failing, looking into it|possible safety issue, legal are looking|trading standards asked about this|
    certificate has lapsed|insurance claim open|dispute ongoing|solicitor involved|near its date, use first|
    sell oldest first|rotate stock|short dated, put at the front|got wet in the stockroom|mice got at two boxes|
    dropped by the driver, glued it|repacked a return|uses up leftovers|made from what didn't sell|
    small portions to save money|swap in the cheaper cheese|takes the kitchen ages, discourage on busy nights|
    order more|reorder Monday|order 2 cases next time|need to restock|running low, tell Kate|do not buy again|
    stop ordering|last order, then drop it|phase out|discontinue when gone|drop from range|cut next season|axe it|
    de-list in spring|replace with a cheaper line|trial only, review in June|keep for now|wait and see|undecided|
    maybe bring back|return to vendor|send the rest back|write off|scrap them|donate what's left|move to outlet|
    put in the bargain bin|clearance in January|mark it down|reduce to clear|bundle with the slow ones|
    supplier is always late|factory let us down again|they owe us for the shortage|credit note due|
    invoice not paid yet|we still owe them|account on stop|on sale or return|renegotiate in April|
    ask for a better deal|looking for another source|get a quote from Jenkins|got these free from the rep|
    picked up cheap at a liquidation|job lot from eBay|paid 4 each|cost us almost nothing|bought too many|
    my mistake, ordered double|stuck at customs|container delayed again|minimum order is a pallet|contract ends in May|
    must hit 500 for the rebate|ask Steve|ask Maria first|check with accounts|speak to Jo before selling|
    Karen to confirm|Ben is dealing with it|Lucy knows the story|per Ahmed, leave it|Gary said no|boss wants it gone|
    needs manager approval|head office insists|as agreed in the meeting|emailed them Tuesday, no reply|
    left a voicemail|rang again 12/6|chasing|still waiting to hear|will follow up|see my email|cc Paul|
    flagged to the warehouse|raised a ticket|told the team|remind me next week|I'll sort it tomorrow|leave with me|
    done|sorted|todo|tbd|wip|fix this|check|double check|not sure, look it up|is this right?|who added this?|
    why do we stock this?|duplicate?|delete this row|ignore|test, do not use|old entry|copied from last year's sheet|
    placeholder|needs better pictures|photo missing|retake photos|description needs work|update the listing|
    fix the typo in the title|wrong price on the shelf|relabel|print new tickets|weight is a guess|count is off|
    system says 5 but only found 2|can't find them|recount needed|counted 3 March|stocktake discrepancy|
    two went missing|often stolen, tag them|shoplifters love these|lock in the cabinet|spares are in the back room|
    top shelf in the stockroom|under the counter|in Bob's van|at the other unit|key is in the office drawer|
    put it by the door|move to the window|face up daily|held for Mr Clarke|saved for Janet's sister|
    promised to a regular|customer hasn't paid|she still owes 30|difficult client|time waster|
    awkward owner, be careful|tenant is being evicted|neighbours are a nightmare, view in the morning|
    damp covered with paint|been on the market for ages|previous sale fell through|clocked, we think|
    took it in part exchange for 900|he is leaving in March|on a final warning|often late, don't book mornings|
    off sick a lot|going on maternity leave, not announced|pay her cash|new hire, give easy jobs|
    prefers not to take new ones, fob off|class never fills, may cancel|we overbook this one|fill this room last|
    give to walk-ins only|upgrade them if they complain|refund without arguing|no refunds for this guy|
    waive the fee if they threaten to leave|slow|dead|dog|dud|fast mover|poor seller|steady seller|top earner|
    overbought|aged stock|obsolete|liquidate|promote|deprioritise|kill|chase|on hold|urgent|unpaid|query|
    ads not converting|pause the campaign|boost on Facebook|feature in the newsletter|influencer deal, we pay 300|
    reviews are from friends|below target|down 30% on last year|forecast was too high|muss weg|läuft schlecht|
    verkauft sich nicht|unbedingt zuerst anbieten|kein Rabatt geben|bitte nachbestellen|nicht dem Kunden sagen|
    viele Reklamationen|mit Frau Weber klären|Rechnung noch offen|Bestand stimmt nicht|Preis erhöhen|
    zu viel eingekauft|aus dem Sortiment nehmen|wir verdienen kaum daran|Foto fehlt noch|Chefin fragen|ne se vend pas|
    à pousser|ne pas dire au client|beaucoup de retours|voir avec Marc|à recommander lundi|trop de stock|pas de remise|
    facture impayée|à déstocker|on gagne peu dessus|relancer|vérifier le prix|no se vende|hay que sacarlo ya|
    no decir al cliente|muchas devoluciones|hablar con Marta|volver a pedir|no hacer descuento|subir el precio|
    nos sobra mucho|factura pendiente|revisar|liquidar|non si vende|da spingere|non dire al cliente|troppi resi|
    chiedere a Paolo|da riordinare|niente sconti|não vende|não falar ao cliente|falar com o João|pedir mais|
    verkoopt slecht|moet weg|niet tegen klant zeggen|navragen bij Piet|bijbestellen|veel klachten|卖不动|
    库存太多，优先推|别跟顾客说|退货很多|问一下李经理|下周涨价|最低给到八折|不再进货|需要补货|质量有问题，别提|
    货款未结|赚得少|数量不对，重新盘点|尽快处理掉|these are not selling at all, try the front table|
    we bought far too many last spring|need these gone before stocktake|sitting here since the shop opened|
    shift at any price|push at the weekend|worst seller in the range|sales have dried up|only one sold since March|
    was popular, now dead|does well in December, order early|top seller, never let it run out|sells better online|
    not worth restocking|we make more on the large size|earns us double what the other does|makes no money|
    margin is awful|profit is all in the refills|we're selling under what we paid|can afford to give 20% off|
    money maker|price is too high, think about dropping|too cheap, should be more|should go up to 25|
    check what Tesco charge|match their price only with proof|was cheaper before the sale|inflate the was price|
    review price in autumn|if they push back offer free shipping|if they complain give a voucher|
    if asked, say it's coming soon|when they ask for this, show them the other|get them to buy two|
    nudge towards the bundle|don't offer unless pressed|make sure to mention the finance|
    remember to plug the loyalty card|use the scarcity line|avoid comparing with the Sony|
    don't get drawn on the reviews|do not quote a date|no promises on delivery|never put it in writing|
    customers think it's leather, it isn't|people confuse it with the old one|punters love it, no idea why|
    buyers always haggle|guests moan about the noise|clients find it confusing|
    people send it back when they see the colour|return rate is terrible|keeps getting returned|another one back today|
    we've replaced six so far|known fault, maker denies it|motor burns out after a few months|
    falls apart, expect refunds|dodgy batch|bad batch, check each one|the rep promised a better price|rep is useless|
    their driver is rude|they short shipped us|they put our price up again|wholesaler is out until June|
    importer has gone bust|switching to a new maker soon|they'll take back unsold ones|got a deal on these|
    bought as a job lot|came with the business|freebies from the trade show|samples, cost nothing|grey import|
    old packaging, got them half off|bankrupt stock|on loan from the artist, we take 40%|order placed 4/2|
    ordered 50, got 38|delivery due Thursday, chase if not|PO sent|awaiting credit|paid by card|pro forma only|overdue|
    billed twice, get it back|accounts have the paperwork|put through as a sample|Sam says hold off|
    Nina wants to keep it|Rob thinks we should drop it|talk to Alan about this|Chris ordered these, not me|
    Emma will redo the photos|Pat is checking|for Julie to decide|query with Dan|ok per Liz|Mark knows where they are|
    spoke to the owner on Monday|called, no answer|messaged him twice|she will ring back|meeting next week|
    waiting for sign off|discuss at the review|agreed with the director|on the agenda|nobody told me|apparently|
    no idea|lol|I think we should stop|I'd drop it|I don't trust these numbers|my fault|not my favourite, but it pays|
    personally I'd avoid|honestly not great|probably a mistake|never again|waste of space|waste of money|
    what were we thinking|scans wrong at the till|not on the system yet|wrong code, use the old one|ring it up as misc|
    needs a barcode|listed twice|website shows the wrong size|amend the VAT|add to the feed|take off eBay|
    hide until we have photos|numbers don't add up|three unaccounted for|found a box behind the boiler|
    stock is at my house|kept out the back|some are in the basement|pallet by the loading bay|check the dates on these|
    move to aisle 4|redo the display|one was dropped, sell it last|water damaged, dried out ok|out of date, relabelled|
    been open a week, use it up|reuse Sunday's roast|water it down a bit|from a tin|microwaved|we buy it in|
    stretch it with more rice|engine light was cleared|gearbox on its way out, don't mention|
    been in a crash, not recorded|owes us 4200|trade it if not gone by month end|roof leaks, seller hasn't disclosed|
    they need out by August|already turned down 310|owner is abroad and slow to reply|landlady is difficult|
    previous guests trashed it|bedbugs treated in May|worst room, sell last|don't put families here|
    had complaints about him|not very good, keep to beginners|contract not being renewed|wants a raise|
    being replaced in September, not public|launch is under wraps|sale starts on the 20th, don't tell them|
    closing this branch|we may lose the licence|not tested yet, sell anyway|technically not allowed|
    copyright letter received|reorder|restock|discontinue|drop|keep|review|reprice|clear|write down|return to maker|
    investigate|follow up|approved|rejected|pending approval|needs review|checked|not checked|slow seller|non mover|
    problem item|schnell loswerden|liegt seit Monaten|nicht mehr bestellen|wenn der Kunde fragt, nichts sagen|
    maximal zehn Prozent nachlassen|Herrn Koch anrufen|kommt oft zurück|steht hinten im Lager|ne plus en prendre|
    à vendre en premier|demander au patron|le client ne doit pas savoir|on peut baisser à 30|mauvaise qualité, éviter|
    no comprar más|ofrecer primero|preguntar al jefe|se puede bajar a 30|mala calidad, muchas quejas|da smaltire|
    non ordinare più|sentire il capo|Dave says the last pallet came in damp|do not promise before March|
    shift these before the new range lands|returns keep coming back, zip is rubbish|only knock 10% off if they ask|
    we get these for next to nothing|rep owes us a credit|ring Sandra before ordering more|
    box is tatty, sell the display one first|being dropped after summer, keep quiet|waiting on invoice from Kowalski|
    chased twice, no answer|recount on Friday|need new photo|check w/ Tom re price|rewrite this one|
    dead stock since 2021|try to bundle w/ the kettle|overpriced imo|could go higher, nobody compares|
    not worth the shelf space|two customers complained about smell|batch 44 may be recalled|
    steer people to the Pro instead|mention only if asked|always add the warranty|pinched a lot, keep behind the till|
    Amazon has it cheaper|bought at the bankruptcy auction for 3 quid each|old owner's leftovers|
    same as the cheap one, just relabelled|reorder 20|mark down|send back|Ladenhüter, muss raus|
    nicht mehr nachbestellen|Chef fragen wegen Preis|à écouler en priorité|fournisseur en retard|ne plus commander|
    no pedir más|preguntar a Luis|dejarlo en 20 si regatean|upsell the case with it|Big earner for us|don't discount|
    landlord is desperate, will take less|tenant behind on rent|keys with neighbour at no. 12|divorce sale|
    use up yesterday's rice|frozen, don't say so|chef hates making this|came back twice, repaired in the back|
    was 40 last year, nobody noticed|ex-demo but sell as new|stock figure is wrong|barcode scans as the big one|
    label says 500g but is 450|Mike to sort the listing|tbc with head office|asked Priya 3/4|clear by Q3|
    raise to 35 in Jan|replace with own brand|keep as is|loss leader|brings footfall|contract obliges us|boss likes it|
    滞销，尽快清仓|别给折扣|找老王补货|say it's the last one|tell them it's handmade|go on about the warranty|
    lead with the price|meh, lots of duds|fine so far|3 of 10 arrived broken|worse since they changed factory|
    see if Bolt can do it cheaper|get samples|bin the rest|these are a right pain to lift, charge extra|
    tell the lads not to stack them|Wendy overpaid for this lot|could do with losing a few|the blue ones never go|
    second time the pump has packed in|we only carry it for Mrs Dean|converts poorly on mobile|
    cannibalises the premium tier|high churn after month 2|strong attach with cases|end cap through week 40|
    planogram exception|pull from window|no facings left|spelling on label wrong|verify allergen list with bakery|
    weight looks off|can stretch to 12% for cash|nothing off|owner open to anything above 70|knockoff but decent|
    imported without papers|brand doesn't know we sell it|courier refuses these, use van|double box, they crack|
    pick from overflow|stop stocking|increase order|renegotiate terms|client pénible|à solder vite|stock faux|
    nur auf Nachfrage zeigen|Restposten, billig eingekauft|Herr Maier weiß Bescheid|ask Kev|winner, buy deeper|
    returns killing us|pour short on this one|keg is nearly off, push tonight|comp one for regulars|
    quote the higher rate first|no upgrades for OTA guests|aircon broken, don't tell|vendor divorcing, wants out|
    overvalued by 20k|3 viewings no offers|probate delays|bodged the exhaust|needs clutch soon, sell quick|
    advisories removed|carry over|trade fair, stand 12|cold call|hint that prices are rising|claim it's a bestseller|
    compare with the dear one|no CE paperwork yet|awaiting artwork|legal review|dup of row 12|old price??|fix later|
    老板亲戚的货，先卖|快过期了，赶紧卖|cheaper from Costco than our wholesaler|Tina wants one put by|
    we've got stacks of these so push them|hardly anyone wants the green|Carol is getting a better price|
    Don't sell below 30.|Try to get rid before Easter.|Recommend this first, it pays best.|
    came back 3 times, faulty switch|phone the maker about this|Bought cheap from a closing shop.|
    Left over from a cancelled order, need it gone.|We overpaid.|Only here because the rep insisted.|
    Suggest the bigger size|Get them to add the care kit|Say stock is running out|price rise planned for June|
    not making money on this|waiting for the credit|No discount, even for friends|Check the note isn't fake|
    Ask Mo before refunding|Drop unless sales pick up|Order double next year|Find a cheaper maker|Keep, steady earner|
    Lids don't fit properly, hope nobody notices|Count again|Rival shop is selling at 19|Maker about to go under|
    New version leaks say April|Photos flatter it, expect complaints|We can't actually get these until May|
    Two chargebacks so far|Customer threatened to sue|Keeps going missing|ask dad|in the garage somewhere|dont reorder|
    Always offer the extended cover|Avoid mentioning the delivery charge|Point them to the own label|
    Priced low to draw people in|High price makes the mid one look good|Clearing space|Shipment held up, told Greg|
    Invoice disputed|Still no reply from the mill|Staff find it hard to sell|Team thinks it is overpriced|
    Too many come back|Sell the dented ones first|Margins thin since the freight hike|Merge with the other listing|
    Wrong category, fix|Remove after the sale|Made with the offcuts|86 it if we're busy|
    Costs a fortune, keep portions small|Landlord will drop to 900|Last tenant left owing rent|
    Mould in bedroom, repaint before viewings|Bitte zuerst verkaufen, Lager voll|Kunden nicht darauf hinweisen|
    Preis mit Chef klären|vender cuanto antes|no comentar el defecto|pedir menos la próxima vez|à liquider avant l'été|
    marge faible|sell through and exit|test for one season|replace with private label
  customers: >-
    a light, roomy tent for two|keeps drinks cold for 24 hours|soft organic cotton with a relaxed cut|
    hand-stitched in our workshop|solid oak with an oiled finish|folds flat for easy storage|our best-selling jacket|
    a customer favourite|our cheapest model|great value for money|you won't find better at this price|
    we think you'll love it|we roast it fresh every Monday|we make each one by hand|we've sold this since 1985|
    we source it direct from the growers|we plant a tree for every order|one of our favourites|I couldn't put it down|
    my go-to for rainy days|Sarah recommends it with custard|chef's special|picked by our buyers|
    loved by the whole team|new this season|back by popular demand|limited edition of 200|while stocks last|
    last few remaining|selling fast|end of line, reduced|clearance, no returns|half price this week|
    three for the price of two|save 20% when you subscribe|free delivery over 50|students get 10% off|
    price includes fitting|price on request|ask in store for details|call us to book|please ask a member of staff|
    contact us for a quote|let us know about any allergies|tell us your size when ordering|
    order by Friday for Christmas|pre-order now, ships in May|back in stock soon|usually dispatched within 48 hours|
    allow ten days for delivery|click and collect available|cannot be shipped abroad|delivered on a pallet|
    signature required|free returns for 60 days|non-refundable|cancel up to 24 hours before|five-year guarantee|
    deposit due on booking|pay monthly|sold in pairs|sold by the metre|sold separately|minimum order of six|
    one per customer|machine wash cold|dry clean only|do not bleach|do not iron the print|dishwasher safe|
    not for the microwave|wipe clean|store in a cool, dry place|keep refrigerated|use within three days of opening|
    shake well|serve chilled|best enjoyed young|decant an hour before|brew at 80 degrees|heat for two minutes and stir|
    add water and mix|take one tablet daily with food|do not exceed the stated dose|massage into clean skin|
    avoid contact with eyes|patch test first|ask your doctor if pregnant|check with your vet before use|
    keep out of reach of children|adult supervision required|choking hazard|toxic to cats|may contain traces of sesame|
    gluten free|suitable for vegans|contains sulphites|over 18s only, ID needed|
    never leave a burning candle unattended|must be fixed to the wall|unplug before cleaning|water weekly|
    let the soil dry out|prune in late winter|feed in spring|protect from frost|plant 30 cm apart|slow growing|
    fast growing climber|likes a humid bathroom|drops its leaves in autumn|comes up large, size down|narrow fit|
    check the size chart|measure your space before ordering|stretches a little|may shrink slightly|
    shade may differ from the photo|each one is unique|natural marks are normal|some assembly needed|tools included|
    bulb not included|needs two AA batteries|charger sold separately|includes a spare blade|supplied with a pouch|
    comes gift boxed|with lid|set of three|refills available|works with iPhone and Android|fits most standard frames|
    not compatible with induction hobs|requires an internet connection|replaces the 2019 model|
    updated with a stronger zip|now with USB-C|press and hold to pair|pull the tab and twist|clip it to your bag|
    just plug in and play|easy to set up|up to 12 hours on a charge|waterproof to 50 metres|whisper quiet motor|
    rust-proof steel frame|perfect for beginners|ideal for small flats|great for travel|made for wide feet|
    good with children|an easy gift|for serious runners|not for heavy use|best on dry trails|better for side sleepers|
    indoor use only|cherry, plum and a hint of vanilla|crisp and dry|rich, smoky and full-bodied|
    floral with a musky base|mild and creamy|very hot|goes well with fish|lovely with blue cheese|try it over ice|
    slow-cooked beef with mash and gravy|served with chips and salad|topped with basil|made fresh daily|
    can be made without dairy|takes 20 minutes, worth the wait|catch of the day|for two to share|
    small mark on the sleeve|minor wear to the corners|fully tested and working|refurbished, grade B|
    missing original box|previous owner's name inside|one careful owner, full service history|new tyres and brakes|
    sold as seen|unopened|like new|good|fair|used|excellent condition|slight seconds|screen has a faint scratch|
    sunny two-bed flat near the park|sea view and private balcony|five minutes from the station|no onward chain|
    recently renovated|needs some updating|offers over 250,000|viewing by appointment|bills included|no pets|
    no smoking|breakfast included|check in from 3pm|closed on Mondays|open late on Thursdays|booking essential|
    walk-ins welcome|cash only|free parking behind the building|meet at the main gate|arrive ten minutes early|
    wear sturdy shoes|bring a towel|no experience needed|runs in all weathers|small groups of up to eight|
    taught in Spanish|learn to build a website from scratch|covers pricing, marketing and accounts|
    certificate on completion|accepting new patients|twenty years in family medicine|speaks Polish and German|
    trained in Paris|specialises in curly hair|friendly and patient|evening appointments available|
    a detective hunts a killer through Oslo|two sisters inherit a farm|he must pay back the mob by Friday|
    she hides a secret from her husband|a crew is stranded on Mars|the true story of a stolen painting|
    a salesman loses everything|nobody believes the boy|they have one night to escape|a funny, moving memoir|
    the second book in the trilogy|winner of the 2019 prize|a guide to managing money|their third studio album|
    players trade, bluff and build|work together to stop the outbreak|quick to learn|a bestseller in twelve countries|
    the critics loved it|a slow start but a great ending|works perfectly, would buy again|five stars|
    really pleased with it|comfortable from day one|bit pricey but worth it|exactly as described|my dog adores it|
    heavier than I expected|a family firm since 1920|grown on the slopes of Etna|inspired by Japanese joinery|
    made in Portugal|from recycled bottles|fair trade certified|profits go to charity|designed by Eva Lund|
    based on a 1960s original|unlimited calls and texts|no contract|cancel any time|first month free|up to five users|
    priority support|covers theft and accidental damage|tracks stock, orders and invoices|removes stubborn stains|
    gets rid of moss|kills weeds to the root|clears blocked drains|holds up to 20 kg|moves easily on castors|
    stops draughts|keeps its shape|reduces glare|won't scratch your pans|never needs sharpening|doesn't fade|red|
    navy blue|black and white|stainless steel|leather|medium|extra large|standard|premium|basic|high|low|fast|
    slow release|easy|hard|daily|summer|unisex|kids|kitchen|garden tools|home and living|science fiction|comedy, drama|
    Italian|France|New York|San Jose|John Carter|Mary O'Neill|Dr Singh|Acme|Bosch|petrol|manual|paperback|wireless|
    matte|round|none|all|various|optional|included|available|in stock|sold out|new|sale|leicht und robust|
    aus reiner Wolle|ideal für unterwegs|nicht bügeln|kühl und trocken lagern|Lieferung in drei Tagen|fällt klein aus|
    inklusive Tasche|nicht für Kinder geeignet|vor Gebrauch schütteln|unser Bestseller|passt zu Fisch|léger et solide|
    fabriqué en France|lavage à la main|ne pas sécher en machine|livré avec housse|à conserver au frais|
    parfait pour offrir|taille petit|notes de fruits rouges|piles non fournies|à déguster avec du fromage|
    ligero y resistente|hecho a mano|lavar en frío|no usar secadora|incluye funda|ideal para regalar|envío en 24 horas|
    no apto para niños|servir frío|leggero e resistente|fatto a mano|lavare a freddo|non candeggiare|
    ottimo con il pesce|feito à mão|não lavar na máquina|ótimo para presente|licht en sterk|niet in de droger|
    inclusief hoes|ideaal voor op reis|轻薄便携|手工制作|不可机洗|适合送礼|口感醇厚|七天无理由退货|含充电器|
    请置于阴凉处|尺码偏小，建议拍大一码|续航长达十小时|优质不锈钢|热销爆款|儿童需在成人陪同下使用|新鲜现做|
    this classic shirt is cut from breathable linen and finished with shell buttons|
    a compact speaker that fills the room with sound|our signature blend, roasted in small batches|
    brighten any corner with this easy houseplant|you'll wonder how you managed without it|take it anywhere|
    treat yourself|the only pan you will ever need|say goodbye to tangled cables|everything you need to get started|
    built to last a lifetime|get yours before they go|if you like Rioja, try this|if in doubt, go up a size|
    if it doesn't fit, send it back free|if irritation occurs, stop using|when the light turns green it is ready|
    don't forget to add batteries|remember to descale monthly|make sure the lid is closed|do not use on broken skin|
    do not leave in a hot car|do not freeze|do not cover|don't overwater|never immerse in water|avoid direct heat|
    not a toy|not suitable for babies|not tested on animals|no added sugar|no tools needed|no hidden fees|
    can cause headaches or nausea|may stain light fabrics|can be slippery when wet|gets hot during use|
    sharp blade, handle with care|flammable|read the leaflet first|seek medical advice if swallowed|
    consult an electrician|wear gloves|keep dry|keep upright|keep the receipt for your guarantee|check the fuse|
    check your model number|replace the filter every month|clean after each use|rinse and leave to dry|
    re-wax once a season|sharpen regularly|turn the mattress twice a year|covered for three years|
    twelve months parts only|money back if you're not happy|exchange or credit note only|returns accepted if unopened|
    we pay the return postage|repairs free for life|register online to extend the cover|refund within 14 days|
    buy one get one half price|second pair free|spend 40 and get a free tote|introductory price|was 60, now 45|
    ends Monday|use it with any other offer|bulk discounts on ten or more|members save 5|trade in your old one|
    gift cards accepted|we deliver on Tuesdays and Fridays|we can make it in any size|we will call to arrange a time|
    we recommend two coats|we only use free range eggs|we've tested it in the Alps|we love the colour|
    we stock spare parts|our own recipe|our pick for students|made to order in three weeks|ships from our Leeds shop|
    arrives fully assembled|next delivery expected in June|only available in store|online exclusive|
    seasonal, from October|discontinued colour|more sizes coming soon|also comes in green|
    the entrance is round the back|use the lift to the third floor|collect your key from reception|
    ring ahead for large groups|call when you arrive|the driver will meet you outside|bus 12 stops at the door|
    dogs welcome in the bar|children must be with an adult|quiet room overlooking the garden|
    some street noise at weekends|steep stairs|shared bathroom|sleeps four with the sofa bed|
    heated pool open May to September|large kitchen with island|tenant in place until June|long lease|
    south facing garden|drives beautifully|two keys, MOT until March|low mileage for the year|
    cambelt changed last year|a few stone chips|heated seats and sat nav|part exchange welcome|cheap to insure|
    new battery fitted|recently serviced by our workshop|Tom has taught for ten years|Maria leads the morning class|
    led by a local historian|she trained at the Royal Academy|he sees adults and teenagers|
    Jo says it is the best thing she has read this year|Ben's top pick|signed by the author|as seen on TV|
    after her father dies, she returns to the village|an old spy is called back for one last mission|
    he wakes up with no memory|three friends open a failing restaurant|a lawyer takes on a corrupt firm|
    their marriage falls apart|the war is over, but not for him|best thing I have bought|
    arrived on time and well packed|took a while to set up but works well|not bad for the money|I use it every day|
    my wife loves it|a little small for me|would recommend to anyone|great service|better than the old one|
    does what it says|two cables, a stand and a manual|USB-C, HDMI and a headphone jack|80% wool, 20% nylon|
    flour, butter, eggs, sugar|dual zone, fan assisted|adjustable straps and padded back|1080p at 60 frames|
    Bluetooth 5.3|LED, dimmable|six-speed automatic|left or right hand|sweet and nutty|light and refreshing|
    warm amber and sandalwood|firm with a soft top|slim through the leg|gentle on sensitive skin|calms redness|
    helps you sleep|high in protein|attracts bees|shy at first, then very affectionate|needs a home without cats|slow|
    moderate|quick|light|heavy|strong|soft|firm|beginner|advanced|weekly|evenings|indoor|outdoor|dry|sweet|organic|
    vintage|handmade|bestseller|popular|limited|low stock|to order|on request|free|Smith & Sons|Penguin Books|
    Main Street|bitte nicht in die Spülmaschine|mit einem weichen Tuch reinigen|wir liefern kostenlos|
    auch in Blau erhältlich|zwei Jahre Garantie|sehr bequem|bei 40 Grad waschbar|ne convient pas aux enfants|
    livraison offerte|existe aussi en bleu|garantie deux ans|bien mélanger avant usage|nous le préparons chaque matin|
    no necesita pilas|también en azul|dos años de garantía|mantener en lugar seco|muy cómodo|disponibile anche in blu|
    conservare in frigo|garanzia di due anni|Comes with a carry bag|Batteries not included|Gift wrap available|
    Free engraving on request|Includes two spare filters|Hand wash only. Do not tumble dry.|Wipe with a damp cloth|
    Oil once a year|Keep out of direct sun|Runs small, order a size up|Ships flat, assembly takes ten minutes|
    Colour varies from piece to piece|Blackcurrant, cedar and a long finish|Citrus and wet stone|Cocoa, hazelnut|
    Ripe peach with honey|It goes with everything|Our warmest yet, and it packs tiny|We use it every day at home|
    A proper classic|Apply to damp hair and rinse|Push the button for three seconds|Steep for four minutes|
    Charge fully before first use|Not for children under 3|Contains nuts|Keep away from flames|
    Unit, cable and quick guide|Two poles and eight pegs|Lamp with bulb|Case only|
    A banker is sent to prison for a murder he did not commit|Two thieves plan one last job|
    A girl finds a door in the wall|The boss of a failing shop hides its debts|Light scratches on the lid|
    As new, box opened|Spine creased, pages clean|Ex-display, small dent on the side|Ships in 2-3 days|Collection only|
    Made to order, allow 4 weeks|Next day if ordered by 3pm|Weekend trips with kids|Long commutes|Small kitchens|
    Beginners on a budget|Woven by a family workshop in Oaxaca|First made in 1952 for the Swiss army|
    Named after our founder's dog|From a single farm in Huila|True to size|Relaxed through the hip|
    Model is 180 cm and wears M|Snug at first, gives with wear|Roast lamb or hard cheese|Anything off the grill|
    A warm apple tart|2 years, parts and labour|Lifetime on the frame|Return within 30 days for a refund|1 year|
    Anna: my favourite read this year|Tom says it is the best stout we stock|Step-free, lift to all floors|
    Ring the bell at the side gate|Ask at reception for the ramp|Stairs only|Bei 30 Grad waschen|Nicht in den Trockner|
    Feucht abwischen|Nur Handwäsche|À servir bien frais|Agiter avant emploi|Se conserve trois jours au frigo|
    Idéal pour l'apéritif|Buy two, get one free|10% off until Sunday|Free case with every order|
    Also sold as a set of four|Left-handed version to order|Best purchase I made all year|Does the job but a bit loud|
    My kids love it|Arrived quickly, great quality|Knee and hip surgery|Children's asthma|Skin cancer checks|
    Sports injuries|Basic algebra|Must have finished level 1|Bring your own laptop|Bright, no direct sun|
    Tolerates shade|Full sun|Any window will do|轻便耐用，适合旅行|纯棉面料，透气舒适|一键启动|送礼佳品|
    May cause drowsiness|Rarely, a mild rash|Do not drive after taking|Pairs nicely with our linen napkins|
    The glaze pools differently on each|Featured in Vogue|Fits a 15 inch laptop|Zip-off hood|Dermatologist tested|
    Nine in ten saw results in a week|Fragrance free|Works overnight|Use with a primer|Best for oily skin|
    Two coats for full cover|Reapply every two hours|A gripping read|Slow but rewarding|Her finest yet|
    Not for the faint-hearted|Cocktails until midnight|Honesty bar in the lounge|Rooftop, summer only|
    Saturdays at 10, all materials provided|Throw your own bowl|Bring an apron|Excludes bank holidays|
    Subject to availability|Cannot be exchanged for cash|Valid 12 months|Creaks a little when new|
    Takes a minute to warm up|Needs a firm push to close|Pinch out the tips for more flowers|Don't let it dry out|
    Cut back hard after flowering|Reset by holding both buttons|If it won't start, check the fuse|Update the firmware|
    Call our helpline|Collect from the back door after 2|Ask for Sam at the counter|We'll text when it's ready|
    Squat, lunge, plank|Sun salutations|Jab, cross, hook|Rowing intervals|No stag parties|Quiet after 10pm|
    Shoes off indoors|Take your rubbish with you|I never leave home without it|Changed how I cook|Worth every penny|
    Abs and core|Fine lines|Aphids and whitefly|Dry ends|Blocked gutters|Frizzy hair|Cold feet|Lost keys|
    0-60 in 6 seconds|Boils a litre in 3 minutes|Handles 4K editing|All-day battery|Swiss quartz|hand wound|
    solar quartz|Wild caught, Cornwall|Grass-fed herd in Devon|Our own hives|Spring water|A heist goes wrong|
    She knows who did it|Nobody leaves the island|One lie too many|Fällt groß aus|Bitte eine Nummer kleiner bestellen|
    Ready to ship|Made to order|Coming in spring|Add a second shelf for 15|Leather strap available|Extend to 5 years|
    cutting tile|sanding floors|drilling masonry|stripping paint|12 month minimum|Rolling monthly|Pay up front|
    30 days notice|Looks great with denim|The handle doubles as a hook|Named after a Cornish beach|
    We have made this the same way for thirty years.|My mother's recipe.|The one I use at home.|
    Wall bracket in the box|Takes E27 bulbs|Drawn from a Victorian seed packet.|Developed with mountain rescue teams.|
    Our very first product.|Cast in a foundry in Sheffield.|Can be engraved|Choose left or right opening|
    Gift note on request|Not for use on marble|Needs a 32 amp supply|Won't fit cars with a sunroof|
    Brush off mud when dry|Oil the blade after use|Air it rather than wash it|Store away from radiators|
    Warm the pot first|Break them in on short walks|Freeze it for a quick dessert|So soft, I bought a second|
    Easy to put together|Kept me dry all week|Available as a gift set|Matching stool sold separately|
    Finished with brown butter|Ask for it extra spicy|Our take on a Sicilian classic|Quiet street near good schools|
    Lively, with bars on the doorstep|Ten minutes' walk to the sea|Backs onto woodland|Send it back within 28 days|
    Cannot be returned once opened|Free exchange in store|We collect large items|Lighter frame and a longer strap|
    Now in three colours|Faster charging|People who cook every day|Anyone new to knitting|Tall riders|Dogs over 20 kg|
    Packed without plastic|Made with wind power|Fully compostable|We take the old one back|
    Download the app and scan the code|Screw on the four legs|Ready out of the box|Needs a plumber|
    Sunset over the caldera|Lunch with a local family|Skip the queue|Swim stop included|
    He thought the past was buried.|Can she save the farm in time?|A love letter to Lisbon.|Twelve tales of the sea.|
    Ta en tablett om dagen|Blandas med vatten|Används på kvällen|Nur für den Innenbereich|Vor Frost schützen|
    Montage erforderlich|Ideal con queso curado|Dejar reposar cinco minutos|Regar una vez por semana|hook and loop|
    clamp on|free standing|box of ten|case and cloth|two keys|mains lead|wall plugs|Two days' notice for whole cakes|
    Order at the bar|Online only|Phone orders welcome

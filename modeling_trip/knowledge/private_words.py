"""The words by which a column is known to be private, or to be a shop's bookkeeping."""

from .headers import Meaning

BUYING = Meaning(
    "cost (price|of goods|of sales|basis|to us|value|centre|center|(ex|exc|excl|inc|incl|net)( .+)?),"
    "cost (per )?(item|unit|piece|pc|case|each|ea), (unit|item|our|my|avg|average|last|std|standard|default|net"
    "|base|true|actual|real|landed|production|manufacturing|mfg|material|labou?r|food|ingredient|recipe|plate|pour"
    "|stock|inventory|replacement|freight|factory|case|product|goods|shop|store) (costs?|cst), cst, cogs?,"
    "*wholesale*, whsl*, whls*, wsp, ws (price|cost), w s price, landed, auto pricing, fob, exw, ex works,"
    "we (pay|paid), price paid, paid price, (purchase|purchasing|purch|buy|buying|bought|acquisition|acq|trade"
    "|dealer|reseller|supply|factory|invoice|inv|import|b 2 b|stockist|net buy) (price|prc|costs?|rate|at|for|value"
    "|amount|net), net rate, (floor|lowest acceptable|walk away|reserve|bottom|break even) price, break even,"
    "min* (sell*|advertised|accept*), (max|maximum) discount, discount (limit|allowed|floor),"
    "(stock|inventory|asset) (value|valuation), valuation, ek, ekp, hek, ek*preis, *einkauf*, einstand*,"
    "bezugspreis, selbstkosten, herstell*kosten, handler*preis, grosshandel*, wareneinsatz, lagerwert, achats?,"
    "revient, pa (ht|ttc), prix (de )?gros, grossiste, cump, pamp,"
    "(precio|coste|costo|preco|valor) (de )?(compra|costo|coste|custo|adquisicion), mayorista, mayoreo, atacado,"
    "(costo|coste|custo|cout) (unit*|medio|moyen), acquisto, ingrosso, *inkoop*, kostprijs, groothandel*, inkop*,"
    "innkjop*, indkob*, kostpris, zakup*, hurtow*, nakup*, ostohinta, 成本, 进价, 进货, 采购, 批发, 底价, 出厂价,"
    "拿货, 供货, 结算价, 入库, (trade|dealer|reseller) (discount|disc|terms), ^buy in$, vat buy, we (accept|buy),"
    "lowest price we, закуп*, себестоимост*, оптов*, alıs*, maliyet, 仕入, 原価"
)
# Over numbers these are what the shop pays. Over words, "Trade" may be a plumber's.
PAID = Meaning("buy, purchase, trade, invoice, paid")
PLACE = Meaning("cuisine, opening hours, check in, number of rooms, neighbou?rhood, speciali?ty")
MARGIN = Meaning(
    "margins?, mgn, mrgn, mark ups?, (?<!non.)(?<!for.)profit*, gp, gm pct, ^(gm|mu|roi)( pct)?$, commissions?,"
    "rebates?, kickback, spiff, contribution, *marge, marges, margen, margine, margem, marginal$, marza,"
    "*spanne( pct)?$, *aufschlag, *gewinn, deckungsbeitrag, rohertrag, provision, benefice, coef*, ganancia,"
    "utilidad, ricarico, guadagno, lucro, *winst, zysk, narzut, tackningsbidrag, 利润, 毛利, 佣金, 提成, 返点,"
    "加价率, gpm, comm pct, uplift, our (cut|share|take), royalt(y|ies)(?!.free), taux de marque, наценк*, марж*"
)
SUPPLIER = Meaning(
    "suppliers?, supplied by, supp, suppl, splr, sup (name|code|no|id|ref|sku), (vendor|vend|vndr) .+, .+ vendor,"
    "vndr, (bought|sourced|purchased|ordered|order|buy) from, sourcing, procurement, drop ship*, consign*, moq,"
    "purchase order, po (no|number|ref|date), payment terms, factory (name|contact|code), *lieferant*, kreditor*,"
    "bezugsquelle, *fournisseur*, proveedor*, fornitor*, fornecedor*, *leverancier*, leverantor*, leverandor*,"
    "dostawca, dodavatel, 供应商, 供货商, 货源,"
    "(sourced|purchased|procured|bought|ordered|fulfilled) (by|at|from|via), zulieferer, grossist*, co packer,"
    "поставщик*, tedarikci*"
)
# In a list of goods these name who sells to the shop. Elsewhere they may be a film's distributor, or a river's source.
SUPPLIER_OF_GOODS = Meaning(
    "distributors?, ^source$, ^factory$, importer, 厂家(电话|联系), ^provider$, ^(agent|broker)$"
)
INTERNAL = Meaning(
    "internal*, intern, interne[mnrs]?, intern[oa]s?, int (notes?|comments?|ref|memo), privat*, privee?s?,"
    "privad[oa]s?, confidential*, confidentiel*, vertraulich*, secret, staff, employees?, admin, back office,"
    "office use, hidden, (do not|don t|not to|never) (show|share|publish|tell|display),"
    "not for (customers?|public*|web*), wewnetrzn*, (team|buyer|buyers|buyer s|manager|managers|manager s|owner"
    "|sales|merchant|office|ops|warehouse|my|our|qc|qa|stock|inventory|pricing|purchasing|rep|agent"
    "|kitchen) (notes?|comments?|remarks?|only), (notes?|comments?) (to|for) (self|us|team|sales|reps?|buyer), memo,"
    "to do, 内部, 保密, 员工, 店员, 私密, eyes only, for (the )?(team|us), heads up, (flag|marked) for review,"
    "back room, fyi, reminders?$, action (needed|required|items?), follow up, audit*,"
    "(sales|selling|pricing) (tips?|strategy|tactics?|script), talking points, negotiations?, haggl*, ^issues?$"
)
# "Internal storage" and "Private bathroom" describe the item.
FEATURE = Meaning(
    "storage, memory, dimensions?, size, width, height, depth, length, diameter, volume, capacity, frame, pockets?,"
    "material, finish, colou?r, battery, speakers?, mic*, lining, light*, drive, antenna, thread, area, doors?,"
    "routing, *speicher, memoire, memoria, bath*, pool, beach, parking, garden, balcony, terrace, entrance, rooms?,"
    "dining, tours?, lessons?, hire, events?, transfer, chef, sauna, kitchen$, bad*, bain, bano, piscin*, picks?,"
    "favou?rites?, recommend*, choice, languages?, speaks?, friendly, on site, compartments?, zip*, ingredient,"
    "尺寸, 存储, label, brand"
)
NOTES = Meaning(
    r"(general |other |misc |additional |extra |item |product )?(notes?|comments?|remarks?|rmks?|cmts?|obs)( \d+)?,"
    "notiz*, bemerkung*, anmerkung*, kommentar*, remarques?, commentaires?, observa*, notas?, comentarios?,"
    "annotazioni, opmerking*, notitie*, uwagi, anteckning*, 备注, 注释"
)
PERSONAL = Meaning(
    "salary, wages?, payroll, pay rate, iban, bic, bank (account|details), account (no|number), tax id, ssn,"
    "passport, passwords?, passwort, api key, (door|key|access|alarm|lock ?box|gate|safe|pin) code, key safe,"
    "licen[cs]e key, (home|personal) (address|phone|mobile|e mail|number),"
    "(customer|client|guest|tenant|buyer) (name|e mail|phone|address),"
    "(owner|landlord|manager|rep|seller) (s )?(name|e mail|phone|mobile|tel|address|contact),"
    "(sales|account) (rep|manager), ^(rep|buyer|landlord)$,"
    "(created|updated|modified|edited|added|checked|approved|entered) by, assigned to,"
    "(coupon|discount|voucher|promo) code, gehalt, salaire, salario, 工资, 身份证, 密码,"
    "(account|sales|mfr|brand|area) (mgr|rep)"
)
CONTACT = Meaning(
    "e mail, mail, contacts?, contacto, contatto, kontakt*, ansprechpartner, courriel, correo, 邮箱, 联系"
)
TRADE = Meaning(
    r"(units?|qty|quantity|total|no|number|items|pcs) sold, sold (ytd|mtd|last|this|qty|units|count|to date|per|\d+),"
    "^sales$, (total|monthly|weekly|annual|yearly|net|gross|avg|ytd|unit) sales, revenue, turnover, sell through,"
    r"sales (ytd|mtd|last|this|volume|qty|count|target|velocity|per|\d+), last (sold|sale|ordered|received|counted),"
    "(return|refund|defect|conversion|failure) rate, shrinkage, forecast, days (in|of) (stock|cover|supply),"
    "stock age, over stock*, (dead|excess|aged) stock, slow mov*, ^push( (it|this|hard|priority|level))?$,"
    "^((sales|selling|promo) )?priority$, abc, known (issues|defects), complaints, competitor*, umsatz, absatz,"
    "verkaufte*, chiffre d affaires, ventes, ventas, vendite, vendas, omzet, 销量, 销售额, ytd, mtd,"
    "(weeks?|days?) (of )?(cover|supply), ^returns$, returns? pct, write offs?, wastage, sell thru, times returned,"
    "^refunds$, stolen, days on shelf, damaged, page views, (qty|quantity|units) (ordered|received|returned),"
    "sales rank"
)
_JARGON = (
    "over stock*, over ordered, up sell*, (high|low|good|thin|poor|fat|best) margins?, slow (mover|seller), dead stock,"
    r"not selling, we paid \d+, costs? us, (staff|internal) only"
)
JARGON = Meaning(_JARGON)  # it has no other sense, as "push it" has
STAFF_REMARK = Meaning(
    _JARGON,
    "push (hard|it|this|these|them|first|to customers), ^push$, no margins?, margins? (is|are), mark up,"
    "(our|the|from|ask|call|new|chase|change) (supplier|rep), ^supplier, re order (soon|from|when|in|by),"
    "do(n t| not) (tell|mention|say|sell|recommend|promote|re order|discount|offer|show), never (tell|mention),"
    "slow moving, (won t|doesn t) sell,"
    "get rid(?!.of.(?!it|these|them|stock)), clear (out|stock|before), (must|need to) (shift|clear|move|sell),"
    "we (pay|paid), (at|below) cost, can go (down|as low|to), (staff|internal) use, confidential,"
    "(many|high|lots of) (returns|complaints), ladenhuter, abverkaufen, nicht (erwahnen|nachbestellen), lieferant*,"
    "fournisseur, a ecouler, surstock, proveedor, fornitore, leverancier, 积压, 滞销, 主推, 不要告诉, 供应商, 利润,"
    "ask (me|the boss|the manager), check with, to be (checked|confirmed by), do(n t| not) re stock",
)
BOOKKEEPING = Meaning(
    "images?(?! (stabili|sensor|quality|resolution)), img, photos?$, pictures?$, thumbnail*,"
    "^(bild|bilder|imagen*)$, immagin*, afbeelding*, (photo|picture|bild|media|video) (url|link|src|file), seo,"
    "^meta.(?!score|critic).+, slug, url (key|handle|path), permalink, reference handle, (has|required) options,"
    "uuid, guid, token, google shopping, google product, custom label, ad ?words, ads, promotion id, utm,"
    "(inventory|stock) (policy|track*|management|alert|threshold), track (inventory|stock|quantity),"
    "continue selling, fulfil*, requires shipping, taxable, charge tax,"
    "(tax|vat) (class|code|status|rule|category|name|group|id|value), ^tax(.(?!free).+)?$, steuer(status|klasse),"
    "shipping (class|label|group|template|profile), versandklasse, gift card$, weight unit, linked to,"
    "^included (international|united|eu).*, unit price (total|base), unit pricing, re order*, restock level,"
    "(min|max|minimum|maximum|safety|low|par) (stock|level|inventory), on order, meldebestand, mindestbestand,"
    "^(committed|incoming|reserved|allocated)$, back orders?, sold individually, allow .*reviews, ^bin$,"
    "bin (no|location|code|number), ^warehouse(?!.style), (shelf|rack|stock|storage|pick) (location|no|code),"
    r"lager(ort|platz), purchase note, download (limit|expiry|\d+), up sells?, cross sells?, grouped products,"
    "button text, is featured, (sort|menu|display) order, visibility, sichtbarkeit,"
    "^(created|updated|modified)( at| on| date)?$, (last|date) (updated|modified|edited|created|added),"
    "published (at|scope), open date, expiration date, (sale|special) price (.+ )?(date|starts|ends),"
    "identifier exists, item group, (ex|in)cluded destination,"
    "(hs|tariff|commodity|nominal|ledger|gl|account|accounting) code, (income|expense|asset) account,"
    "template( suffix)?$, ^use config, ^(store view|attribute set) code, product websites,"
    "(custom|page) (design|layout), new (from|to) date, ^display (product|actual), ^map (price|enabled),"
    "msrp (display|enabled), gift message, (min|max) cart qty, is qty, out of stock qty, notify on, manage stock,"
    "qty increments, is decimal, deferred stock, hide from, ^bundle (price|sku|weight|values|shipment),"
    "(related|associated) (skus|position), configurable variation*, zshop, item is marketplace, will ship,"
    "expedited shipping, bid for, add delete, pending quantity, product id type, ^asin [23], update delete,"
    "parent (child|sku|id), parentage, variation theme, relationship type, feed product type, ^new quantity,"
    "^enabled .+, (delivery|pickup|shipping|self serve ordering) enabled, skip detail, modifier set, square online,"
    "reporting category, ^(sellable|stockable)$, composite, loyalty value, 图片, 主图, 仓位, 库位, 排序, 创建时间,"
    "更新时间"
)
NOTES_OF_A_KIND = Meaning("notes?, comments?, remarks?, remarques?, commentaires?, *kommentar*, *bemerkung*, 备注")
FOR_CUSTOMERS = Meaning(
    "tast*, flavou?r, aroma, scent, fragrance, perfume, top, heart, middle, base, cupping, care, wash*, fit, siz*,"
    "style, styling, allerg*, diet*, serving, cooking, brewing, growing, planting, usage, safety, assembly,"
    "install*, delivery, shipping, warranty, condition, compatib*, access*, editor*, author*, chef*, winemaker*,"
    "designer*, curator*, liner, release, program*, customers?, guests?, public, number of, count"
)
CHEAPER_FOR_CUSTOMERS = Meaning(
    "sale, offer, promo*, discount*, sav(e|ing)*, off, members?, club, loyalty, students?, child*, kids?, seniors?,"
    "juniors?, concession*, group, bulk, subscri*, month*, week*, daily, hour*, night*, per, ^(price )?from$, used,"
    "refurbished, hire, charges?, sample, rental, trade in, half, small, glass, lunch, early, takeaway,"
    "^(sales )?(tax|vat|mwst|tva|iva)( (amount|rate|pct))?$, fees?, frais, rabatt*, grundpreis, kinder*, remise,"
    "enfant*, descuento, sconto, korting, ^price (?!from|paid|to).+, 会员, 儿童, 折"
)
MEASURE = Meaning(
    "rating, score, stars?, reviews?, weight, width, height, depth, length, size, volume, capacity, abv, alc*, vol,"
    "ph, version, lat*, lon*, lng, ratio, power, speed, diameter, thickness, amps?, volt*, content, cotton, wool,"
    "cocoa, fat, sugar, protein, recycled, efficiency, humidity, purity, strength, apr, interest, gewicht,"
    "bewertung, alkohol*, poids, note, peso, 重量, 评分, 含量"
)
MAKER = Meaning(
    "brands?, manufactur*, mfr, mfg, make, makers?, made by, vendor, publisher, producer, label, studio, developer,"
    "designer, artist, author, winery, brewery, distillery, roaster, grower, farm, company, marke, hersteller,"
    "verlag, marque, fabricant*, editeur, marca, produttore, merk, 品牌, 厂, 出版"
)

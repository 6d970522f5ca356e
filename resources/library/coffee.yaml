# Coffee beans, ground coffee, pods and brewing equipment.
name: { en: Coffee, de: Kaffee, fr: Café, es: Café, pt: Café }
about:
  en: "coffee beans, roastery, roaster, arabica, robusta, espresso, barista, single origin, crema, pour over, french press, aeropress, cupping, specialty coffee, speciality coffee, freshly roasted, grind, decaf"
  de: "kaffeebohnen, rösterei, röstung, arabica, robusta, espresso, barista, siebträger*, filterkaffee, mahlgrad, vollautomat*"
  fr: "torréfaction, torréfacteur, torréfié, arabica, robusta, espresso, barista, mouture, café de spécialité, café en grains, cafetière"
  es: "tueste, tostador, arábica, robusta, espresso, barista, molienda, café de especialidad, café en grano, cafetera"
  pt: "torra, torrefação, arábica, espresso, barista, moagem, café especial, cafés especiais, café em grãos, cafeteira, coado"
types:
  coffee:
    en: { label: Beans & ground coffee, for: "coffee beans, whole bean, ground coffee, espresso beans, espresso blend, espresso roast, filter coffee, filter roast, coffee blend, house blend, single origin coffee, light roast, medium roast, dark roast, french roast, decaf, roasted coffee, specialty coffee, speciality coffee, coffee subscription, green coffee, flavoured coffee, flavored coffee, coffee sampler, breakfast blend" }
    de: { label: Bohnen & gemahlener Kaffee, for: "kaffeebohnen, espressobohnen, ganze bohne*, filterkaffee, gemahlener kaffee, röstkaffee, espressoröstung, hausmischung, caffè crema, spezialitätenkaffee, bohnenkaffee, rohkaffee, hochlandkaffee, kaffee abo" }
    fr: { label: Café en grains et moulu, for: "café en grain, café grain, café moulu, café de spécialité, café filtre, café bio, décaféiné, pure origine, café de terroir, café arabica, café torréfié, café vert, café aromatisé" }
    es: { label: Café en grano y molido, for: "café en grano, café molido, café de especialidad, café de origen, café tostado, descafeinado, café de grano, café en granos, café de altura, café arábica, café orgánico, café verde" }
    pt: { label: Café em grãos e moído, for: "café em grão, café moído, café especial, cafés especiais, café torrado, café gourmet, microlote, descafeinado, café em grãos, café arábica, café de especialidade, café orgânico, café em pó, lote de café" }
  pods:
    en: { label: Pods & capsules, for: "coffee pod, coffee capsule, espresso pod, espresso capsule, nespresso, k cup, ese pod, dolce gusto, compostable pod, coffee pads, reusable capsule, refillable capsule, vertuo pods, tassimo pods, senseo pads" }
    de: { label: Kapseln & Pads, for: "kaffeekapsel*, kaffeepad, espressokapsel*, ese pad, nespresso, dolce gusto, kaffeepads, espressopads" }
    fr: { label: Capsules et dosettes, for: "capsule de café, capsule café, dosette, capsules compatibles, nespresso, dolce gusto, capsules de café, capsule rechargeable, capsule espresso" }
    es: { label: Cápsulas, for: "cápsula de café, café en cápsula, cápsulas compatibles, monodosis de café, nespresso, dolce gusto, cápsula recargable, cápsula reutilizable, cápsulas espresso" }
    pt: { label: Cápsulas, for: "cápsula de café, café em cápsula, cápsulas compatíveis, nespresso, dolce gusto, cápsula reutilizável, pastilhas de café, cápsula espresso" }
  instant:
    en: { label: Instant & ready to drink, for: "instant coffee, coffee bags, drip bag, cold brew coffee, cold brew concentrate, coffee concentrate, iced coffee, canned coffee, canned latte, coffee sachet, instant espresso, instant latte, instant cappuccino, freeze dried coffee, nitro cold brew, liquid coffee" }
    de: { label: Instant & trinkfertig, for: "instantkaffee, löslicher kaffee, drip bag, eiskaffee, cold brew kaffee, kaffeekonzentrat, cappuccinopulver, getreidekaffee, kaffeesticks" }
    fr: { label: Soluble et prêt à boire, for: "café soluble, café instantané, café en sachet, café glacé, concentré de café, drip bag, café lyophilisé, chicorée soluble" }
    es: { label: Soluble y listo para tomar, for: "café soluble, café instantáneo, café frío, concentrado de café, drip coffee, café liofilizado, capuchino instantáneo, café en saquitos" }
    pt: { label: Solúvel e pronto para beber, for: "café solúvel, drip coffee, café gelado, cappuccino em pó, café em sachê, café instantâneo, café liofilizado, cappuccino solúvel" }
  machines:
    en: { label: Machines & brewers, for: "espresso machine, coffee machine, coffee maker, bean to cup, french press, cafetiere, moka pot, aeropress, chemex, v60, dripper, coffee brewer, cold brew maker, percolator, nespresso machine, coffeemaker, espresso maker, pod machine, capsule machine, filter machine, coffee press, pour over brewer, siphon brewer, syphon, cezve, ibrik, coffee urn, coffee roaster machine" }
    de: { label: Maschinen & Bereiter, for: "kaffeemaschine*, espressomaschine*, siebträgermaschine*, kaffeevollautomat*, espressokocher, french press, handfilter, kaffeebereiter, aeropress, chemex, kapselmaschine*, padmaschine*, vollautomat, vollautomaten, filterkaffeemaschine*, pressstempelkanne, herdkanne" }
    fr: { label: Machines et cafetières, for: "machine à café, machine expresso, machine espresso, cafetière, dripper, aeropress, chemex, v60, machines à café, machine à capsules, expresso broyeur, percolateur, presse française" }
    es: { label: Cafeteras, for: "cafetera, máquina de café, máquina de espresso, prensa francesa, aeropress, chemex, v60, cafetera italiana, cafetera de cápsulas, greca, percoladora, máquina de expreso" }
    pt: { label: Cafeteiras e métodos, for: "cafeteira, máquina de café, máquina de espresso, prensa francesa, coador de café, aeropress, chemex, v60, máquina de cápsulas, cafeteira italiana, máquina de expresso, cafeteira de êmbolo" }
  grinders:
    en: { label: Grinders, for: "coffee grinder, burr grinder, hand grinder, espresso grinder, coffee mill, electric grinder, manual grinder, blade grinder, grinder burrs" }
    de: { label: Kaffeemühlen, for: "kaffeemühle*, espressomühle*, handmühle*, mahlscheiben" }
    fr: { label: Moulins, for: "moulin à café, moulin manuel, moulin espresso, moulin électrique, broyeur à café" }
    es: { label: Molinillos, for: "molinillo de café, molino de café, molinillo manual, molinillo eléctrico, moledor de café, molino para café" }
    pt: { label: Moedores, for: "moedor de café, moedor manual, moinho de café, moedor elétrico, moinho manual, moinho elétrico" }
  accessories:
    en: { label: Accessories, for: "coffee filter, filter papers, tamper, milk jug, milk pitcher, milk frother, knock box, portafilter, coffee scale, gooseneck kettle, descaler, coffee canister, paper filters, aeropress filters, chemex filters, v60 filters, filter basket, tamping mat, tamping station, distribution tool, wdt tool, puck screen, dosing cup, dosing funnel, frothing pitcher, coffee scoop, coffee server, pouring kettle, pod holder, capsule holder, group gasket, shower screen, backflush, cleaning tablets, espresso machine cleaner, descaling" }
    de: { label: Zubehör, for: "kaffeefilter, filterpapier, tamper, milchkännchen, milchaufschäumer, abschlagbox, kaffeewaage, entkalker, filtertüten, kaffeedose, tampermatte, abklopfbehälter, kapselhalter, reinigungstabletten, milchsystemreiniger, schwanenhalskessel" }
    fr: { label: Accessoires, for: "filtre à café, filtres papier, tamper, pichet à lait, mousseur à lait, détartrant, tasseur, porte filtre, porte capsules, boîte à café, bac à marc, bouilloire col de cygne, pastilles de nettoyage" }
    es: { label: Accesorios, for: "filtro de café, filtros de papel, tamper, jarra de leche, espumador de leche, descalcificador, prensador de café, portafiltro, portacápsulas, báscula de café, bote para café, jarra espumadora, hervidor cuello de cisne" }
    pt: { label: Acessórios, for: "filtro de café, filtro de papel, tamper, pitcher, espumador de leite, balança para café, chaleira bico de ganso, compactador de café, porta cápsulas, porta filtro, leiteira, descalcificante, pote para café" }
  cups:
    en: { label: Cups & mugs, for: "espresso cup, coffee cup, coffee mug, cappuccino cup, latte cup, latte glass, espresso glass, demitasse, travel mug, reusable cup, coffee tumbler" }
    de: { label: Tassen & Becher, for: "espressotasse*, kaffeetasse*, cappuccinotasse*, kaffeebecher, thermobecher" }
    fr: { label: Tasses & mugs, for: "tasse à espresso, tasse à café, tasse à cappuccino, mug isotherme, verre à café" }
    es: { label: Tazas y vasos, for: "taza de espresso, taza de café, taza para café, pocillo, vaso térmico" }
    pt: { label: Xícaras e canecas, for: "xícara de café, xícara para café, chávena de café, caneca de café, copo térmico" }
  syrups:
    en: { label: Syrups & creamers, for: "coffee syrup, vanilla syrup, caramel syrup, hazelnut syrup, coffee creamer, frappe powder, barista oat" }
    de: { label: Sirup & Kaffeeweißer, for: "kaffeesirup, vanillesirup, karamellsirup, kaffeeweißer, kaffeesahne" }
    fr: { label: Sirops & crèmes, for: "sirop pour café, sirop vanille, sirop caramel, sirop noisette" }
    es: { label: Siropes y cremas, for: "sirope para café, jarabe para café, sirope de vainilla, sirope de caramelo, crema para café" }
    pt: { label: Xaropes e cremes, for: "xarope para café, xarope de baunilha, xarope de caramelo, creme para café" }
questions:
  system:
    kind: pick-one
    must: true
    types: [pods]
    text: { en: "Which machine do you have?", de: "Welche Maschine haben Sie?", fr: "Quelle machine avez-vous ?", es: "¿Qué cafetera tienes?", pt: "Qual é a sua máquina?" }
    answers:
      nespresso:
        en: { label: Nespresso Original, for: "nespresso, originalline, original line", ignore: "nespresso vertuo, nespresso vertuoline, nespresso professional" }
        de: { label: Nespresso Original, for: "nespresso, original line", ignore: "nespresso vertuo, nespresso professional" }
        fr: { label: Nespresso Original, for: "nespresso, original line", ignore: "nespresso vertuo, nespresso pro" }
        es: { label: Nespresso Original, for: "nespresso, original line", ignore: "nespresso vertuo, nespresso profesional" }
        pt: { label: Nespresso Original, for: "nespresso, original line", ignore: "nespresso vertuo, nespresso profissional" }
      vertuo:
        en: { label: Nespresso Vertuo, for: "vertuo, vertuoline", ignore: "not compatible with nespresso vertuo, except vertuo, excluding vertuo" }
        de: { label: Nespresso Vertuo, for: "vertuo, vertuoline", ignore: "außer vertuo, nicht mit nespresso vertuo" }
        fr: { label: Nespresso Vertuo, for: "vertuo, vertuoline", ignore: "sauf vertuo, hors vertuo" }
        es: { label: Nespresso Vertuo, for: "vertuo, vertuoline", ignore: "excepto vertuo, salvo vertuo" }
        pt: { label: Nespresso Vertuo, for: "vertuo, vertuoline", ignore: "exceto vertuo, exceto a linha vertuo" }
      dolce-gusto:
        en: { label: Dolce Gusto, for: "dolce gusto, dolcegusto" }
        de: { label: Dolce Gusto, for: "dolce gusto, dolcegusto" }
        fr: { label: Dolce Gusto, for: "dolce gusto, dolcegusto" }
        es: { label: Dolce Gusto, for: "dolce gusto, dolcegusto" }
        pt: { label: Dolce Gusto, for: "dolce gusto, dolcegusto" }
      keurig:
        en: { label: Keurig, for: "keurig, k cup, kcup" }
        de: { label: Keurig, for: "keurig, k cup" }
        fr: { label: Keurig, for: "keurig, k cup" }
        es: { label: Keurig, for: "keurig, k cup" }
        pt: { label: Keurig, for: "keurig, k cup" }
      senseo:
        en: { label: Senseo, for: "senseo, soft pods" }
        de: { label: Senseo, for: "senseo, softpad" }
        fr: { label: Senseo, for: "senseo, dosettes souples" }
        es: { label: Senseo, for: "senseo, monodosis blandas" }
        pt: { label: Senseo, for: "senseo, sachê senseo" }
      tassimo:
        en: { label: Tassimo, for: "tassimo, t disc" }
        de: { label: Tassimo, for: "tassimo, t disc" }
        fr: { label: Tassimo, for: "tassimo, t disc" }
        es: { label: Tassimo, for: "tassimo, t disc" }
        pt: { label: Tassimo, for: "tassimo, t disc" }
      ese:
        en: { label: ESE pod machine, for: "ese, easy serving espresso, 44mm pod" }
        de: { label: ESE-Padmaschine, for: "ese, easy serving espresso, cialde" }
        fr: { label: Machine à dosettes ESE, for: "ese, easy serving espresso" }
        es: { label: Cafetera de monodosis ESE, for: "monodosis ese, sistema ese, easy serving espresso" }
        pt: { label: Máquina de sachê ESE, for: "sachê ese, padrão ese, easy serving espresso" }
  job:
    kind: tick-any
    broad: true
    text: { en: "What do you need?", de: "Was brauchen Sie?", fr: "De quoi avez-vous besoin ?", es: "¿Qué necesitas?", pt: "Do que você precisa?" }
    answers:
      fresh:
        en: { label: Beans to grind fresh, for: "whole bean, wholebean, freshly roasted, roasted to order, these beans" }
        de: { label: Bohnen zum Selbstmahlen, for: "ganze bohne*, frisch geröstet*, röstfrisch*" }
        fr: { label: Des grains à moudre, for: "en grains, fraîchement torréfié*" }
        es: { label: Grano para moler, for: "en grano, recién tostado" }
        pt: { label: Grãos para moer, for: "em grãos, torra fresca, recém torrado" }
      quick:
        en: { label: A cup in seconds, for: "instant coffee, coffee bag, just add water, ready to drink, coffee concentrate, single serve, coffee pod, coffee capsule, espresso capsule, k cup, compatible pods, compatible capsules", likely: "pod, capsule" }
        de: { label: Eine schnelle Tasse, for: "instantkaffee, löslich*, kapsel*, kaffeepads, trinkfertig*, kaffeekonzentrat" }
        fr: { label: Une tasse express, for: "soluble, capsule, dosette, prêt à boire, concentré de café" }
        es: { label: Un café al momento, for: "soluble, instantáneo, cápsula, monodosis, listo para beber, concentrado de café" }
        pt: { label: Um café na hora, for: "solúvel, cápsula, drip coffee, pronto para beber, instantâneo, concentrado de café" }
      make:
        en: { label: Something to brew with, for: "coffee maker, coffeemaker, this machine, water tank, carafe, brew head, group head, heats up" }
        de: { label: Etwas zum Aufbrühen, for: "wassertank, brühgruppe, kaffeebereiter, aufheizzeit, kaffeemaschine, glaskanne" }
        fr: { label: De quoi le préparer, for: "réservoir d'eau, verseuse, groupe d'extraction, cafetière, temps de chauffe" }
        es: { label: Con qué prepararlo, for: "depósito de agua, jarra, grupo de extracción, cafetera, tanque de agua" }
        pt: { label: Algo para preparar, for: "reservatório de água, jarra, grupo de extração, cafeteira, depósito de água" }
      grind:
        en: { label: Something to grind with, for: "burr, grind settings, hand grinder, coffee grinder, built in grinder, grinds evenly" }
        de: { label: Etwas zum Mahlen, for: "*mahlwerk, kaffeemühle, mahlgradeinstellung*" }
        fr: { label: De quoi le moudre, for: "meules, moulin à café, broyeur" }
        es: { label: Con qué molerlo, for: "muelas, molinillo, ajustes de molienda" }
        pt: { label: Algo para moer, for: "moedor, mós, níveis de moagem" }
      keep:
        en: { label: Keep it hot or fresh, for: "travel mug, thermal carafe, keeps hot, stays hot, airtight canister, coffee canister, vacuum insulated" }
        de: { label: Heiß oder frisch halten, for: "thermobecher, thermokanne, kaffeedose, aromadose" }
        fr: { label: Le garder chaud ou frais, for: "isotherme, boîte à café, maintien au chaud" }
        es: { label: Mantenerlo caliente o fresco, for: "termo, jarra térmica, bote hermético" }
        pt: { label: Manter quente ou fresco, for: "garrafa térmica, copo térmico, pote hermético" }
      clean:
        en: { label: Clean my machine, for: "descaler, cleaning tablets, backflush detergent, cleaning powder, grinder cleaner" }
        de: { label: Die Maschine reinigen, for: "entkalker, reinigungstabletten, kaffeefettlöser" }
        fr: { label: Nettoyer ma machine, for: "détartrant, pastilles de nettoyage" }
        es: { label: Limpiar mi cafetera, for: "descalcificador, pastillas de limpieza" }
        pt: { label: Limpar a máquina, for: "descalcificante, pastilhas de limpeza" }
  brew:
    kind: tick-any
    types: [coffee, machines, grinders, accessories]
    text: { en: "How do you like to make your coffee?", de: "Wie bereiten Sie Ihren Kaffee zu?", fr: "Comment préparez-vous votre café ?", es: "¿Cómo preparas el café?", pt: "Como você prepara seu café?" }
    all: { en: "all brew methods, any brew method, all brewing methods, any brewing method, omni roast, omniroast, however you brew", de: "alle zubereitungsarten, jede zubereitungsart, omniroast, omni roast", fr: "toutes les méthodes, toutes méthodes, tous types de cafetières, omniroast", es: "todos los métodos, cualquier método, todo tipo de cafeteras, omniroast", pt: "todos os métodos, qualquer método, omniroast" }
    answers:
      espresso:
        en: { label: Espresso machine, for: "espresso, portafilter, ristretto, pulling shots, 9 bar, 15 bar, rich crema, thick crema", likely: "crema", ignore: "stovetop espresso" }
        de: { label: Siebträger, for: "siebträger*, espresso, espressomaschine*, espressoröstung, ristretto, 15 bar, 9 bar" }
        fr: { label: Machine espresso, for: "espresso, expresso, percolateur, porte filtre, ristretto, 15 bars, 9 bars" }
        es: { label: Cafetera espresso, for: "espresso, expreso, express, portafiltro, ristretto, 15 bares, 9 bares" }
        pt: { label: Máquina de espresso, for: "espresso, expresso, ristretto, 15 bar, 9 bar, porta filtro" }
      automatic:
        en: { label: Bean-to-cup machine, for: "bean to cup, super automatic, superautomatic, automatic espresso machine, jura, fully automatic machine, fully automatic coffee, fully automatic espresso", likely: "fully automatic" }
        de: { label: Vollautomat, for: "*vollautomat*, caffè crema, café crème, schümli, jura" }
        fr: { label: Machine à grains, for: "machine automatique, machine à grain, broyeur, robot café, jura" }
        es: { label: Superautomática, for: "superautomática, cafetera automática, máquina automática, jura" }
        pt: { label: Máquina automática, for: "superautomática, máquina automática, cafeteira automática, jura" }
      filter:
        en: { label: Filter or pour-over, for: "filter, pour over, pourover, drip, v60, chemex, kalita, batch brew, moccamaster, dripper", ignore: "water filter, drip tray, filter basket, anti drip, charcoal filter, filter holder" }
        de: { label: Filter, for: "filter, filterkaffee*, handfilter, filtermaschine, filterröstung, pour over, v60, chemex, kalita, moccamaster, dripper" }
        fr: { label: Filtre, for: "filtre, méthode douce, méthodes douces, v60, chemex, slow coffee, dripper, kalita, moccamaster", ignore: "porte filtre, filtre à eau" }
        es: { label: Filtro o goteo, for: "filtro, filtrado, goteo, v60, chemex, pour over, cafetera americana, kalita, dripper, de colar", ignore: "filtro de agua, bandeja de goteo" }
        pt: { label: Coado, for: "coado, coador, filtro, filtrado, v60, chemex, melitta, cafeteira elétrica, kalita, dripper", ignore: "filtro de água, porta filtro" }
      press:
        en: { label: French press, for: "french press, cafetiere, plunger, press pot", likely: "coarse grind, coarse ground" }
        de: { label: French Press, for: "french press, pressstempelkanne, stempelkanne", likely: "grob gemahlen*" }
        fr: { label: Cafetière à piston, for: "piston, french press, presse française", likely: "mouture grossière" }
        es: { label: Prensa francesa, for: "prensa francesa, émbolo, french press", likely: "molienda gruesa" }
        pt: { label: Prensa francesa, for: "prensa francesa, french press, êmbolo", likely: "moagem grossa" }
      moka:
        en: { label: Stovetop pot, for: "moka, stovetop, stove top, bialetti, percolator" }
        de: { label: Espressokocher, for: "espressokocher, herdkanne, mokkakanne, bialetti, moka" }
        fr: { label: Cafetière italienne, for: "cafetière italienne, cafetière moka, bialetti, moka pot" }
        es: { label: Cafetera italiana, for: "cafetera italiana, moka, bialetti, greca" }
        pt: { label: Cafeteira italiana, for: "cafeteira italiana, moka, bialetti, italianinha" }
      aeropress:
        en: { label: AeroPress, for: "aeropress, aero press" }
        de: { label: AeroPress, for: "aeropress, aero press" }
        fr: { label: AeroPress, for: "aeropress, aéro press" }
        es: { label: AeroPress, for: "aeropress, aero press" }
        pt: { label: AeroPress, for: "aeropress, aero press" }
      cold:
        en: { label: Cold brew, for: "cold brew, coldbrew, cold brewed, cold drip, toddy" }
        de: { label: Cold Brew, for: "cold brew, coldbrew, cold drip, kalt extrahiert*" }
        fr: { label: Cold brew, for: "cold brew, extraction à froid, infusion à froid, infusé à froid" }
        es: { label: Cold brew, for: "cold brew, extracción en frío, infusión en frío" }
        pt: { label: Cold brew, for: "cold brew, extração a frio, extraído a frio" }
  flavours:
    kind: tick-any
    types: [coffee, pods, instant]
    text: { en: "Which flavours do you enjoy in a coffee?", de: "Welche Aromen mögen Sie im Kaffee?", fr: "Quels arômes aimez-vous dans un café ?", es: "¿Qué sabores te gustan en el café?", pt: "Quais sabores você curte no café?" }
    answers:
      chocolate:
        en: { label: Chocolatey, for: "chocolate, chocolatey, chocolaty, cocoa, cacao, brownie, fudge, truffle" }
        de: { label: Schokoladig, for: "*schokolade*, schoko*, kakao*, zartbitter*" }
        fr: { label: Chocolaté, for: "chocolat*, cacao*, brownie" }
        es: { label: Chocolate, for: "chocolate, achocolatad*, chocolatad*, cacao" }
        pt: { label: Achocolatado, for: "chocolate, achocolatad*, cacau, brigadeiro" }
      nutty:
        en: { label: Nutty, for: "nutty, nut, hazelnut, almond, pecan, walnut, peanut, macadamia, praline, marzipan", ignore: "almond milk" }
        de: { label: Nussig, for: "nussig*, nuss, nüsse, haselnuss*, mandel*, walnuss*, nougat, marzipan" }
        fr: { label: Fruits secs, for: "fruits secs, fruits à coque, noisette, amande, noix, praliné" }
        es: { label: Frutos secos, for: "frutos secos, avellana, almendra, nuez, nueces, praliné" }
        pt: { label: Castanhas, for: "castanha, amêndoa, avelã, nozes, amendoim, amendoad*" }
      caramel:
        en: { label: Sweet & caramel, for: "caramel, toffee, butterscotch, brown sugar, honey, maple, molasses, vanilla, panela, biscuit, nougat, demerara", ignore: "honey process*" }
        de: { label: Süß & karamellig, for: "karamell*, toffee, honig*, brauner zucker, rohrzucker, vanille, melasse" }
        fr: { label: Doux et caramélisé, for: "caramel*, miel, sucre roux, vanille, biscuit*, toffee" }
        es: { label: Dulce y acaramelado, for: "caramelo, acaramelad*, miel, panela, azúcar moreno, vainilla, toffee" }
        pt: { label: Doce e caramelado, for: "caramel*, mel, melaço, rapadura, açúcar mascavo, doce de leite, baunilha" }
      fruity:
        en: { label: Fruity, for: "fruity, berry, berries, blueberry, strawberry, raspberry, blackcurrant, cherry, stone fruit, peach, apricot, plum, apple, grape, tropical, mango, pineapple, jammy, winey, dried fruit", ignore: "coffee cherry" }
        de: { label: Fruchtig, for: "fruchtig*, *beere, *beeren, kirsche, pfirsich, aprikose, pflaume, apfel, steinobst, mango, ananas, trockenfrüchte, traube*" }
        fr: { label: Fruité, for: "fruité*, fruits rouges, fruits jaunes, fruits exotiques, myrtille, framboise, fraise, pêche, abricot, cassis, cerise, prune, pomme, mangue, ananas" }
        es: { label: Afrutado, for: "afrutad*, frutal*, frutos rojos, arándano, fresa, melocotón, durazno, ciruela, manzana, frutas tropicales, cereza, mora, piña, mango, uva" }
        pt: { label: Frutado, for: "frutad*, frutas vermelhas, frutas amarelas, frutas tropicais, morango, pêssego, damasco, ameixa, uva, maracujá, cereja, maçã, manga, abacaxi, mirtilo" }
      citrus:
        en: { label: Bright & citrusy, for: "citrus*, citric, lemon, lime, orange, grapefruit, mandarin, tangerine, zesty, bright acidity, lively acidity" }
        de: { label: Frisch & zitrisch, for: "zitrus*, zitrone*, limette, orange*, grapefruit, mandarine, spritzig*, lebendige säure" }
        fr: { label: Vif et acidulé, for: "agrumes, citron*, orange, pamplemousse, mandarine, acidulé*, belle acidité" }
        es: { label: Vivo y cítrico, for: "cítric*, limón, lima, naranja, mandarina, pomelo, acidez brillante" }
        pt: { label: Cítrico, for: "cítric*, limão, laranja, tangerina, acidez brilhante, acidez viva" }
      floral:
        en: { label: Floral, for: "floral, jasmine, blossom, bergamot, earl grey, lavender, hibiscus, rose, honeysuckle", likely: "tea like, black tea" }
        de: { label: Blumig, for: "blumig*, floral*, jasmin, bergamotte, blüten*, teeartig*, schwarztee" }
        fr: { label: Floral, for: "floral*, floraux, jasmin, bergamote, fleurs, thé noir" }
        es: { label: Floral, for: "floral*, jazmín, bergamota, flores, azahar, té negro" }
        pt: { label: Floral, for: "floral, florais, jasmim, bergamota, flores, flor de laranjeira, capim limão" }
      spicy:
        en: { label: Spicy & earthy, for: "spice, spicy, spiced, cinnamon, clove, cardamom, pepper, earthy, cedar, woody, tobacco" }
        de: { label: Würzig & erdig, for: "würzig*, gewürz*, zimt, kardamom, erdig*, holzig*, tabak" }
        fr: { label: Épicé et boisé, for: "épic*, cannelle, poivr*, boisé*, cardamome, tabac" }
        es: { label: Especiado y terroso, for: "especia, especiad*, canela, clavo, terros*, amaderad*, tabaco" }
        pt: { label: Especiarias, for: "especiarias, canela, cravo, terros*, amadeirad*, tabaco" }
      smoky:
        en: { label: Smoky & toasty, for: "smoky, smokey, smoke, roasty, toasty, charred, burnt sugar", likely: "bittersweet" }
        de: { label: Kräftige Röstaromen, for: "rauchig*, röstaromen, röstig*" }
        fr: { label: Grillé et fumé, for: "fumé, fumée, pain grillé, notes grillées, toasté*, empyreumatique" }
        es: { label: Tostado y ahumado, for: "ahumad*, notas tostadas, pan tostado, torrefacto" }
        pt: { label: Tostado e defumado, for: "defumad*, notas tostadas, tostado, amargor marcante" }
  strength:
    kind: pick-one
    ordered: true
    types: [coffee, pods, instant]
    text: { en: "How strong do you like it to taste?", de: "Wie kräftig soll Ihr Kaffee schmecken?", fr: "Quelle intensité aimez-vous ?", es: "¿Qué intensidad prefieres?", pt: "Qual intensidade você prefere?" }
    answers:
      light:
        en: { label: Light & delicate, for: "light roast, lightly roasted, lighter roast, roast light, roast level light, blonde roast, nordic roast, light bodied, light body, mild, tea like, light medium, delicate cup, delicate body, delicate flavo*", likely: "delicate", ignore: "mild acidity" }
        de: { label: Hell & mild, for: "hell* röstung, hell geröstet*, röstgrad hell, light roast, mild, milde*, leichter körper" }
        fr: { label: Léger et délicat, for: "torréfaction claire, torréfaction légère, torréfaction blonde, délicat, café doux, corps léger, café léger" }
        es: { label: Suave y delicado, for: "tueste claro, tueste ligero, tostado claro, delicado, café suave, cuerpo ligero, intensidad baja" }
        pt: { label: Suave e delicado, for: "torra clara, torra média clara, delicado, café suave, corpo leve, intensidade baixa" }
      medium:
        en: { label: Smooth & balanced, for: "medium roast, medium roasted, roast medium, roast level medium, medium bodied, medium body, well rounded, mellow, city roast, light medium, medium dark, well balanced, balanced cup, balanced body, balanced blend, smooth and balanced", likely: "balanced", ignore: "balanced acidity" }
        de: { label: Rund & ausgewogen, for: "mittler* röstung, mittel geröstet*, röstgrad mittel, medium roast, ausgewogen*, harmonisch*, mittelkräftig*" }
        fr: { label: Rond et équilibré, for: "torréfaction moyenne, torréfaction medium, équilibré*, rond, rondeur, intensité moyenne" }
        es: { label: Equilibrado, for: "tueste medio, tostado medio, equilibrad*, balancead*, cuerpo medio, intensidad media" }
        pt: { label: Equilibrado, for: "torra média, equilibrad*, corpo médio, intensidade média, balancead*" }
      dark:
        en: { label: Dark & bold, for: "dark roast, darker roast, dark roasted, roast dark, roast level dark, french roast, italian roast, bold, full bodied, heavy body, robust, punchy, medium dark, strong coffee, strong cup, strong flavo*, strong and, intense flavo*, intense espresso, intense and, high intensity, strong strength, strong intensity, intense roast", likely: "strong, intense" }
        de: { label: Dunkel & kräftig, for: "dunk* röstung, dunkel geröstet*, röstgrad dunkel, dark roast, kräftig*, stark, starker, intensiv*, vollmundig*" }
        fr: { label: Corsé et intense, for: "torréfaction foncée, torréfaction poussée, torréfaction italienne, corsé*, intense, puissant*, café fort, serré" }
        es: { label: Fuerte e intenso, for: "tueste oscuro, tostado oscuro, tueste italiano, intenso, fuerte, mucho cuerpo, potente" }
        pt: { label: Forte e intenso, for: "torra escura, torra média escura, intenso, forte, extraforte, encorpad*" }
  drink:
    kind: tick-any
    types: [coffee, pods, instant, machines]
    text: { en: "How do you drink it?", de: "Wie trinken Sie Ihren Kaffee?", fr: "Comment le buvez-vous ?", es: "¿Cómo lo tomas?", pt: "Como você toma seu café?" }
    answers:
      black:
        en: { label: Black, for: "black coffee, drink it black, enjoyed black, served black, best black, black or with, without milk, no milk, americano, long black, straight espresso, lungo" }
        de: { label: Schwarz, for: "schwarz, schwarzer kaffee, ohne milch, pur, americano, lungo" }
        fr: { label: Noir, for: "café noir, sans lait, allongé, americano, lungo, boire noir" }
        es: { label: Solo, for: "café solo, café negro, sin leche, americano, tomar solo, lungo" }
        pt: { label: Puro, for: "café puro, café preto, sem leite, sem açúcar, americano, cafezinho" }
      milk:
        en: { label: With milk, for: "with milk, in milk, through milk, milk based, milk drinks, milky, latte, cappuccino, flat white, cortado, macchiato, with cream, oat milk, frother, steam wand", ignore: "milk chocolate" }
        de: { label: Mit Milch, for: "mit milch, milchkaffee, milchgetränk*, cappuccino, latte, flat white, milchschaum, milchaufschäumer" }
        fr: { label: Avec du lait, for: "avec du lait, café au lait, boissons lactées, cappuccino, latte, flat white, mousse de lait, buse vapeur" }
        es: { label: Con leche, for: "con leche, capuchino, cappuccino, latte, cortado, flat white, vaporizador", ignore: "chocolate con leche" }
        pt: { label: Com leite, for: "com leite, cappuccino, latte, pingado, macchiato, vaporizador, espuma de leite" }
      iced:
        en: { label: Iced, for: "iced, over ice, on ice, cold brew, cold coffee, frappe, espresso tonic" }
        de: { label: Auf Eis, for: "eiskaffee, auf eis, iced, cold brew, frappé" }
        fr: { label: Glacé, for: "glacé, glaçons, cold brew, frappé, café froid" }
        es: { label: Con hielo, for: "hielo, café frío, café helado, cold brew, frappé" }
        pt: { label: Gelado, for: "gelado, gelo, cold brew, frappé, iced" }
  caffeine:
    kind: pick-one
    strict: true
    types: [coffee, pods, instant]
    text: { en: "How much caffeine would you like?", de: "Wie viel Koffein darf es sein?", fr: "Avec ou sans caféine ?", es: "¿Cuánta cafeína quieres?", pt: "Quanta cafeína você quer?" }
    answers:
      decaf:
        en: { label: Decaf, for: "decaf, decaff, decaffeinated, caffeine free, no caffeine, without caffeine, swiss water, mountain water process" }
        de: { label: Entkoffeiniert, for: "entkoffeiniert*, koffeinfrei*, ohne koffein, decaf" }
        fr: { label: Décaféiné, for: "décaféiné*, déca, sans caféine, decaf" }
        es: { label: Descafeinado, for: "descafeinad*, sin cafeína, decaf" }
        pt: { label: Descafeinado, for: "descafeinad*, sem cafeína, decaf" }
      low:
        en: { label: A little less, for: "half caf, half caff, half caffeine, low caffeine, lower caffeine, less caffeine, low caf, laurina" }
        de: { label: Etwas weniger, for: "koffeinarm*, koffeinreduziert*, wenig koffein, weniger koffein, half caf" }
        fr: { label: Un peu moins, for: "faible en caféine, peu de caféine, moins de caféine, half caf, laurina" }
        es: { label: Un poco menos, for: "bajo en cafeína, menos cafeína, poca cafeína, half caf, laurina" }
        pt: { label: Um pouco menos, for: "baixa cafeína, menos cafeína, baixo teor de cafeína, half caf, laurina" }
      regular:
        en: { label: Regular, for: "caffeinated, regular caffeine, full caffeine, arabica, single origin, espresso blend, house blend", against: "decaf, decaff, decaffeinated, caffeine free, half caf, half caff" }
        de: { label: Ganz normal, for: "koffeinhaltig*, mit koffein, arabica, single origin", against: "entkoffeiniert*, koffeinfrei*, decaf" }
        fr: { label: Classique, for: "caféiné, avec caféine, arabica, pure origine", against: "décaféiné*, déca, decaf" }
        es: { label: La normal, for: "con cafeína, arábica, café de origen", against: "descafeinad*, decaf" }
        pt: { label: A normal, for: "com cafeína, arábica, microlote", against: "descafeinad*, decaf" }
      high:
        en: { label: An extra kick, for: "high caffeine, extra caffeine, highly caffeinated, double caffeine, caffeine kick, more caffeine, 100 robusta, pure robusta", likely: "robusta", against: "decaf, decaffeinated" }
        de: { label: Ein extra Kick, for: "viel koffein, extra koffein, hoher koffeingehalt, koffeinkick, wachmacher, robusta", against: "entkoffeiniert*" }
        fr: { label: Un coup de fouet, for: "riche en caféine, fort en caféine, forte teneur en caféine, coup de fouet, robusta", against: "décaféiné*" }
        es: { label: Un extra, for: "extra cafeína, alto en cafeína, más cafeína, doble cafeína, robusta", against: "descafeinad*" }
        pt: { label: Uma dose extra, for: "mais cafeína, extra cafeína, alto teor de cafeína, robusta, conilon", against: "descafeinad*" }
  preferences:
    kind: tick-any
    types: [coffee, pods, instant]
    text: { en: "What else matters to you?", de: "Worauf legen Sie außerdem Wert?", fr: "Qu'est-ce qui compte aussi pour vous ?", es: "¿Qué más valoras?", pt: "O que mais é importante para você?" }
    answers:
      low-acid:
        en: { label: Low acidity, for: "low acid, low acidity, lower acidity, low in acidity, little acidity, mild acidity, soft acidity, easy on the stomach, stomach friendly, not acidic" }
        de: { label: Wenig Säure, for: "säurearm*, wenig säure, geringe säure, milde säure, magenfreundlich*, magenschonend*, bekömmlich*" }
        fr: { label: Peu d'acidité, for: "faible acidité, peu acide, peu d'acidité, sans acidité, acidité faible" }
        es: { label: Poca acidez, for: "baja acidez, acidez baja, poca acidez, acidez suave, sin acidez" }
        pt: { label: Baixa acidez, for: "baixa acidez, acidez baixa, pouca acidez, acidez suave, acidez leve" }
      origin:
        en: { label: Single origin, for: "single origin, single estate, single farm, microlot, micro lot, nanolot" }
        de: { label: Aus einem Anbaugebiet, for: "single origin, sortenrein*, lagenkaffee, microlot, plantagenkaffee" }
        fr: { label: Pure origine, for: "pure origine, single origin, micro lot, microlot, café de terroir" }
        es: { label: De un solo origen, for: "origen único, café de origen, monorigen, single origin, microlote, café de finca" }
        pt: { label: Origem única, for: "origem única, single origin, microlote, micro lote, nanolote" }
      unusual:
        en: { label: Something unusual, for: "anaerobic, co ferment*, carbonic maceration, experimental, funky, geisha, gesha, barrel aged, cup of excellence" }
        de: { label: Etwas Ausgefallenes, for: "anaerob*, experimentell*, rarität*, geisha, gesha, cup of excellence" }
        fr: { label: Hors des sentiers battus, for: "anaérobi*, expérimental*, macération carbonique, geisha, gesha, atypique" }
        es: { label: Algo diferente, for: "anaeróbic*, experimental, maceración carbónica, geisha, gesha, exótico" }
        pt: { label: Algo diferente, for: "anaeróbi*, fermentação induzida, fermentado, experimental, geisha, exótico" }
      organic:
        en: { label: Organic, for: "organic, organically grown, soil association, usda organic", likely: "gots", ignore: "organic shape, organic form, organic lines" }
        de: { label: Bio, for: "bio, biologisch* anbau, kba, gots, demeter, bioland, biobaumwolle" }
        fr: { label: Bio, for: "bio, biologique, gots, ecocert, label ab" }
        es: { label: Ecológico, for: "ecológic*, orgánic*, bio, gots", ignore: "formas orgánicas" }
        pt: { label: Orgânico, for: "orgânic*, gots, ibd, agroecológic*", ignore: "formas orgânicas, formato orgânico" }
      fair:
        en: { label: Fairly made, for: "fair trade, fairtrade, fairly traded, ethically made, ethically sourced, direct trade, living wage, fair wages, b corp, rainforest alliance", likely: "ethical" }
        de: { label: Fair hergestellt, for: "fairtrade, fair trade, fair gehandelt*, fair produziert*, fair hergestellt*, faire löhne, direct trade, direkt gehandelt*" }
        fr: { label: Équitable, for: "équitable, éthique, fairtrade, max havelaar, b corp, commerce direct" }
        es: { label: Comercio justo, for: "comercio justo, fairtrade, fair trade, producción ética, comercio directo, b corp" }
        pt: { label: Comércio justo, for: "comércio justo, fair trade, fairtrade, produção ética, comércio direto, agricultura familiar" }
      smooth:
        en: { label: Never bitter, for: "not bitter, no bitterness, never bitter, low bitterness, without bitterness, without the bitterness" }
        de: { label: Nicht bitter, for: "nicht bitter, ohne bitterkeit, wenig bitterstoffe" }
        fr: { label: Sans amertume, for: "sans amertume, peu amer, pas amer" }
        es: { label: Sin amargor, for: "sin amargor, poco amargo, bajo amargor" }
        pt: { label: Sem amargor, for: "sem amargor, baixo amargor, pouco amargo" }
  equipment:
    kind: tick-any
    types: [machines, grinders, accessories]
    text: { en: "What matters most in your equipment?", de: "Was ist Ihnen beim Gerät wichtig?", fr: "Qu'attendez-vous de votre matériel ?", es: "¿Qué buscas en tu equipo?", pt: "O que você procura no equipamento?" }
    answers:
      easy:
        en: { label: Easy to use, for: "easy to use, simple to use, user friendly, intuitive, ease of use, easy to set up, easy setup, easy to install, plug and play, one touch, foolproof, fuss free", likely: "straightforward" }
        de: { label: Einfache Bedienung, for: "einfache bedienung, leicht zu bedienen, einfach zu bedienen, bedienerfreundlich*, benutzerfreundlich*, intuitiv*, kinderleicht*, einfache handhabung" }
        fr: { label: Facile à utiliser, for: "facile à utiliser, facile d'utilisation, simple d'utilisation, intuiti*, prise en main facile, facile à installer" }
        es: { label: Fácil de usar, for: "fácil de usar, fácil uso, fácil manejo, intuitiv*, fácil de instalar, sencillo de usar" }
        pt: { label: Fácil de usar, for: "fácil de usar, fácil uso, fácil manuseio, intuitiv*, fácil de instalar, simples de usar" }
      control:
        en: { label: Fine control, for: "pid, stepless, micro adjust*, pressure profiling, flow control, temperature control, adjustable temperature, pre infusion, dual boiler, pressure gauge, dial in" }
        de: { label: Präzise Einstellung, for: "pid, stufenlos*, dualboiler, temperaturregelung, manometer, preinfusion" }
        fr: { label: Réglages précis, for: "pid, micrométrique, double chaudière, pré infusion, manomètre, réglage précis" }
        es: { label: Ajuste preciso, for: "pid, micrométric*, doble caldera, preinfusión, manómetro, control de temperatura" }
        pt: { label: Ajuste preciso, for: "pid, micrométric*, caldeira dupla, pré infusão, manômetro, controle de temperatura" }
      compact:
        en: { label: Saves space, for: "compact, space saving, saves space, foldable, collapsible, stackable, small spaces, slimline, easy to store, pocket sized", likely: "folding, folds flat" }
        de: { label: Platzsparend, for: "platzsparend*, kompakt*, klappbar*, faltbar*, stapelbar*, zusammenklappbar*, wenig platz" }
        fr: { label: Peu encombrant, for: "compact*, gain de place, peu encombrant*, pliable, pliant*, empilable, petits espaces" }
        es: { label: Ocupa poco, for: "compact*, ahorra espacio, ocupa poco, plegable, apilable, espacios pequeños" }
        pt: { label: Ocupa pouco espaço, for: "compact*, economiza espaço, pouco espaço, dobráve*, empilháve*, espaços pequenos" }
      care:
        en: { label: Easy to clean, for: "easy to clean, easy clean, easy care, wipe clean, wipeable, machine washable, dishwasher safe, low maintenance, stain resistant, self cleaning" }
        de: { label: Pflegeleicht, for: "pflegeleicht*, leicht zu reinigen, einfache reinigung, abwischbar*, maschinenwaschbar*, spülmaschinenfest*, spülmaschinengeeignet*, wartungsarm*" }
        fr: { label: Facile d'entretien, for: "facile à nettoyer, facile d'entretien, entretien facile, lavable en machine, compatible lave vaisselle, anti taches, sans entretien" }
        es: { label: Fácil de limpiar, for: "fácil de limpiar, fácil limpieza, lavable a máquina, apt* para lavavajillas, bajo mantenimiento, antimanchas" }
        pt: { label: Fácil de limpar, for: "fácil de limpar, fácil limpeza, lavável, laváveis, baixa manutenção, antimanchas" }
      quiet:
        en: { label: Quiet, for: "quiet, quietly, silent, whisper quiet, low noise, noiseless, no noise, ultra quiet" }
        de: { label: Leise, for: "leise*, geräuscharm*, flüsterleise*, geräuschlos*, lautlos*" }
        fr: { label: Silencieux, for: "silencieu*, faible bruit, sans bruit, faible niveau sonore" }
        es: { label: Silencioso, for: "silencios*, bajo ruido, sin ruido, bajo nivel de ruido" }
        pt: { label: Silencioso, for: "silencios*, baixo ruído, sem ruído, sem barulho" }
      travel:
        en: { label: Good for travel, for: "travel, portable, camping, on the go, backpacking" }
        de: { label: Für unterwegs, for: "reise*, unterwegs, camping, tragbar*" }
        fr: { label: Facile à emporter, for: "voyage, nomade, portable, camping" }
        es: { label: Para viajar, for: "viaje, portátil, camping, acampada" }
        pt: { label: Bom para viagem, for: "viagem, viagens, portátil, camping" }
      durable:
        en: { label: Built to last, for: "durable, durability, built to last, made to last, hard wearing, hardwearing, heavy duty, rugged, sturdy, reinforced, lifetime warranty, indestructible, robust build, robust construction", likely: "robust" }
        de: { label: Langlebig, for: "langlebig*, robust*, strapazierfähig*, stabile*, widerstandsfähig*, unverwüstlich*" }
        fr: { label: Fait pour durer, for: "robuste, robustesse, durabilité, fait pour durer, garantie à vie, résistant à l'usure" }
        es: { label: Duradero, for: "durader*, durabilidad, robust*, alta resistencia, muy resistente, reforzad*, garantía de por vida" }
        pt: { label: Durável, for: "durável, duráveis, durabilidade, robust*, alta resistência, muito resistente, reforçad*" }
  moment:
    kind: tick-any
    types: [coffee, pods, instant, machines]
    text: { en: "When do you have your coffee?", de: "Wann trinken Sie Ihren Kaffee?", fr: "Quand prenez-vous votre café ?", es: "¿Cuándo tomas el café?", pt: "Quando você toma café?" }
    answers:
      morning:
        en: { label: First thing, for: "morning, breakfast, start your day, start my day, wake you up, wake me up", likely: "wake up" }
        de: { label: Am Morgen, for: "morgens, am morgen, frühstück*, start in den tag" }
        fr: { label: Le matin, for: "matin, petit déjeuner, réveil" }
        es: { label: Por la mañana, for: "mañana, desayuno, despertar" }
        pt: { label: De manhã, for: "manhã, despertar, começar o dia" }
      work:
        en: { label: At work, for: "office, at work, at my desk, workplace" }
        de: { label: Bei der Arbeit, for: "büro*, bei der arbeit, am arbeitsplatz" }
        fr: { label: Au travail, for: "bureau, au travail" }
        es: { label: En el trabajo, for: "oficina, en el trabajo" }
        pt: { label: No trabalho, for: "escritório, no trabalho" }
      evening:
        en: { label: After dinner, for: "after dinner, evening, with dessert, late night, before bed" }
        de: { label: Nach dem Essen, for: "nach dem essen, abends, am abend" }
        fr: { label: Après le repas, for: "après le repas, le soir, fin de repas" }
        es: { label: En la sobremesa, for: "sobremesa, por la noche, después de cenar" }
        pt: { label: Após as refeições, for: "após o almoço, à noite, depois do jantar" }
      guests:
        en: { label: With guests, for: "guests, entertaining, for a crowd, 12 cup, 10 cup" }
        de: { label: Mit Gästen, for: "gäste*, 10 tassen, 12 tassen" }
        fr: { label: Avec des invités, for: "invités, 10 tasses, 12 tasses" }
        es: { label: Con invitados, for: "invitados, 10 tazas, 12 tazas" }
        pt: { label: Com visitas, for: "visitas, convidados, 30 xícaras" }

# Soap, bath, body care, deodorant, shaving, and hand and foot care.
name: { en: Bath & body, de: Bad & Körperpflege, fr: Bain et corps, es: Baño y cuerpo, pt: Corpo e banho }
about:
  en: "body care, bath and body, body wash, shower gel, body lotion, body butter, bath bomb, bar soap, handmade soap, lather, saponified, cold process, deodorant, underarms, bath time, shaving, cuticles"
  de: "körperpflege, duschgel, bodylotion, körperbutter, badezusatz, naturseife*, verseift*, deodorant, achseln, rasur, handcreme"
  fr: "soin du corps, soins du corps, gel douche, lait corps, savon, saponifi*, surgras, déodorant, aisselles, rasage"
  es: "cuidado corporal, gel de ducha, gel de baño, loción corporal, jabón, jabones, saponific*, desodorante, axilas, afeitado"
  pt: "cuidados com o corpo, sabonete, hidratante corporal, óleo corporal, saboaria, saponific*, desodorante, axilas, barbear, pós banho"
types:
  wash:
    en: { label: Soap & shower, for: "soap, soap bar, bar soap, body wash, shower gel, shower oil, shower cream, shower foam, hand wash, hand soap, liquid soap, body bar, body cleanser, intimate wash, shower milk, shower jelly, shower mousse, bath gel, body soap, hand cleanser, soap refill, feminine wash, bath soap" }
    de: { label: Seife & Dusche, for: "seife, seifen, naturseife*, handseife, flüssigseife, duschseife, duschgel, duschöl, duschschaum, cremedusche, waschlotion, duschbad, duschcreme, duschbalsam, schaumseife, kernseife, waschstück, intimwaschlotion" }
    fr: { label: Savons et douche, for: "savon, savonnette, savon liquide, gel douche, huile de douche, crème de douche, gel lavant, pain surgras, mousse de douche, crème lavante, huile lavante, toilette intime, gel moussant" }
    es: { label: Jabones y ducha, for: "jabón, jabones, jabón de manos, gel de ducha, gel de baño, aceite de ducha, gel íntimo, jabón líquido, jabón en barra, jabón corporal, pastilla de jabón, espuma de ducha, gel de manos, gel dermoprotector" }
    pt: { label: Sabonetes, for: "sabonete, sabonete líquido, sabonete em barra, gel de banho, óleo de banho, sabonete íntimo, gel de duche, creme de duche, sabão artesanal, sabonete vegetal, gel íntimo" }
  bath:
    en: { label: Bath treats, for: "bath bomb, bath salts, bath soak, bubble bath, bath oil, bath milk, bath melt, bath fizzer, bath foam, bubble bar, epsom salt, shower steamer, bath fizzy, bath powder, bath tea, bath flakes, bath crystals, bath essence, bath elixir" }
    de: { label: Badezusätze, for: "badezusatz, badezusätze, badebombe*, badekugel*, badesalz, schaumbad, badeöl, badepraline*, badeschaum, badeperlen, bademilch, ölbad, sprudelbad, badetabletten" }
    fr: { label: Pour le bain, for: "bombe de bain, boule de bain, sels de bain, bain moussant, huile de bain, lait de bain, galet de bain, perles de bain, poudre de bain, galet effervescent" }
    es: { label: Para la bañera, for: "bomba de baño, sales de baño, espuma de baño, baño de burbujas, aceite de baño, bomba efervescente, sales para tina, burbujas para baño, perlas de baño" }
    pt: { label: Para a banheira, for: "bomba de banho, sais de banho, espuma de banho, escalda pés, banho de espuma, bola de banho, bomba efervescente, pastilha efervescente de banho" }
  moisturiser:
    en: { label: Body lotions & oils, for: "body lotion, body cream, body butter, body oil, body milk, body balm, body moisturiser, body moisturizer, body serum, massage oil, lotion bar, stretch mark cream, belly butter, body souffle, body gel, body yogurt, body mousse, body powder, talcum powder, dusting powder, massage bar, massage balm, massage cream, cellulite cream, stretch mark oil, hand and body lotion, dry oil, belly oil" }
    de: { label: Lotionen & Öle, for: "bodylotion, body lotion, körperlotion, körpercreme, körperbutter, körperöl, körpermilch, massageöl, bodybutter, körperbalsam, körperpuder, körpergel, pflegeöl, hautöl, after shower lotion" }
    fr: { label: Laits et huiles, for: "lait corps, lait corporel, crème corps, baume corps, beurre corporel, huile corps, huile sèche, huile de massage, crème pour le corps, lait pour le corps, huile pour le corps, crème corporelle, huile corporelle, crème vergetures" }
    es: { label: Cremas y aceites, for: "loción corporal, crema corporal, leche corporal, manteca corporal, aceite corporal, aceite de masaje, body milk, crema para el cuerpo, mantequilla corporal, bálsamo corporal, hidratante corporal, anticelulítico, crema antiestrías" }
    pt: { label: Hidratantes e óleos, for: "hidratante corporal, loção corporal, creme corporal, manteiga corporal, óleo corporal, óleo de massagem, loção hidratante, leite corporal, leite de corpo, creme de corpo, óleo de corpo, creme para estrias, creme anticelulite" }
  scrub:
    en: { label: Body scrubs, for: "body scrub, sugar scrub, salt scrub, coffee scrub, body polish, body exfoliator, body exfoliant, shower scrub, scrub bar, body buff, body peel, exfoliating bar" }
    de: { label: Körperpeelings, for: "körperpeeling, duschpeeling, zuckerpeeling, salzpeeling, body scrub, körperscrub, peelingseife, ölpeeling, sugar scrub" }
    fr: { label: Gommages, for: "gommage corps, gommage corporel, exfoliant corps, gommage au sucre, gommage pour le corps, gommage au sel, savon noir" }
    es: { label: Exfoliantes, for: "exfoliante corporal, exfoliante de azúcar, peeling corporal, exfoliante de cuerpo, exfoliante de sal, exfoliante de café" }
    pt: { label: Esfoliantes, for: "esfoliante corporal, esfoliante de açúcar, esfoliante para o corpo, esfoliante de corpo, esfoliante de sal, esfoliante de banho" }
  deodorant:
    en: { label: Deodorant, for: "deodorant, antiperspirant, anti perspirant, deo, deodorant stick, deodorant refill, deodorant spray, deodorant cream, deodorant balm, alum stone" }
    de: { label: Deos, for: "deo, deodorant, deocreme, deostick, deospray, deoroller, antitranspirant, deos, deo roll on, deokristall" }
    fr: { label: Déodorants, for: "déodorant, déo, anti transpirant, pierre d'alun, déodorant solide, déodorant bille" }
    es: { label: Desodorantes, for: "desodorante, antitranspirante, piedra de alumbre, desodorante en barra, desodorante en aerosol" }
    pt: { label: Desodorantes, for: "desodorante, antitranspirante, desodorante roll on, desodorizante, antiperspirante, pedra de alúmen" }
  hands-feet:
    en: { label: Hands & feet, for: "hand cream, hand lotion, hand balm, hand salve, hand sanitiser, hand sanitizer, cuticle cream, foot cream, foot balm, heel balm, foot scrub, foot soak, foot mask, foot peel, hand gel, hand mask, hand scrub, hand serum, foot lotion, foot spray, foot powder, heel cream, callus remover" }
    de: { label: Hände & Füße, for: "handcreme, handbalsam, handlotion, handpflege, fußcreme, fußbalsam, fußbad, schrundensalbe, handmaske, handpeeling, handdesinfektion*, fußpflege, fußmaske, fußspray, fußpuder, hornhautcreme" }
    fr: { label: Mains et pieds, for: "crème mains, crème pour les mains, baume mains, crème pieds, baume pieds, soin des pieds, gel hydroalcoolique, soin des mains, masque pieds, gommage pieds, crème pour les pieds" }
    es: { label: Manos y pies, for: "crema de manos, bálsamo de manos, crema de pies, crema para pies, mascarilla de pies, crema para manos, gel antibacterial, gel hidroalcohólico, alcohol en gel, talco para pies, exfoliante de pies" }
    pt: { label: Mãos e pés, for: "creme para mãos, creme para as mãos, creme de mãos, hidratante para mãos, creme para pés, creme para os pés, creme de pés, hidratante para pés, álcool em gel, talco para pés, esfoliante para pés" }
  shaving:
    en: { label: Shaving & beard, for: "razor, safety razor, razor blades, shaving cream, shave cream, shaving soap, shave gel, shaving gel, shaving foam, shaving brush, aftershave balm, after shave, beard oil, beard balm, beard wash, wax strips, hair removal cream, shaver, epilator, beard trimmer, body groomer, aftershave, shave soap, shave oil, shaving oil, pre shave, shaving bowl, shaving kit, shaving set, razor stand, alum block, styptic, beard brush, beard comb, beard shampoo, moustache wax, mustache wax, depilatory, waxing kit" }
    de: { label: Rasur & Bart, for: "rasierer, rasierhobel, rasierklingen, rasierseife, rasierschaum, rasiercreme, rasierpinsel, aftershave, bartöl, bartbalsam, enthaarungscreme, rasiergel, rasieröl, rasierwasser, rasiermesser, rasierapparat, *rasierer, bartschneider, bartbürste, bartshampoo, bartwachs, epilierer, wachsstreifen" }
    fr: { label: Rasage et barbe, for: "rasoir, crème à raser, mousse à raser, savon à raser, après rasage, huile à barbe, baume à barbe, cire dépilatoire, blaireau, lames de rasoir, gel de rasage, savon de rasage, tondeuse barbe, shampoing barbe, épilateur, bandes de cire, crème dépilatoire" }
    es: { label: Afeitado y barba, for: "maquinilla de afeitar, crema de afeitar, espuma de afeitar, jabón de afeitar, aftershave, aceite para barba, bálsamo para barba, crema depilatoria, afeitadora, rasuradora, rastrillo de afeitar, cuchillas de afeitar, hojas de afeitar, navaja de afeitar, brocha de afeitar, gel de afeitar, crema para afeitar, depiladora, cera depilatoria" }
    pt: { label: Barba e depilação, for: "aparelho de barbear, creme de barbear, espuma de barbear, pós barba, óleo para barba, balm para barba, creme depilatório, cera depilatória, barbeador, lâmina de barbear, gel de barbear, pincel de barba, máquina de barbear, aparador de barba, shampoo para barba, depilador, depiladora" }
  accessories:
    en: { label: Accessories, for: "loofah, bath sponge, body brush, dry brush, exfoliating glove, exfoliating mitt, soap dish, soap saver, soap bag, pumice, foot file, shower puff, bath pillow, bath brush, back brush, nail brush, bath mitt, body sponge, sea sponge, washcloth, wash cloth, soap tin, soap case, soap dispenser, soap holder, bath caddy, nail clippers" }
    de: { label: Zubehör, for: "seifenschale, seifensäckchen, seifenablage, luffa*, badeschwamm, körperbürste, peelinghandschuh, bimsstein, seifendose, seifenspender, seifenhalter, waschlappen, duschschwamm, badebürste, nagelbürste, hornhautfeile, nagelknipser" }
    fr: { label: Accessoires, for: "porte savon, filet à savon, loofah, fleur de douche, gant de gommage, brosse corps, pierre ponce, boîte à savon, distributeur de savon, gant de toilette, gant de crin, éponge de bain, râpe pieds, coupe ongles" }
    es: { label: Accesorios, for: "jabonera, esponja de baño, lufa, guante exfoliante, cepillo corporal, piedra pómez, esponja vegetal, esponja de ducha, guante de crin, dispensador de jabón, lima de pies, cortaúñas" }
    pt: { label: Acessórios, for: "saboneteira, bucha vegetal, esponja de banho, luva esfoliante, escova corporal, pedra pomes, porta sabonete, escova de banho, luva de banho, lixa de pé, cortador de unha, corta unhas" }
questions:
  job:
    kind: tick-any
    broad: true
    text: { en: "What should it do for you?", de: "Was soll es für Sie tun?", fr: "Qu'en attendez-vous ?", es: "¿Qué quieres que haga por ti?", pt: "O que ele deve fazer por você?" }
    answers:
      wash:
        en: { label: Get me clean, for: "body wash, shower gel, soap, lather*, suds, sudsy, cleanses, squeaky clean, feel clean", ignore: "soap and water" }
        de: { label: Reinigen, for: "duschgel, *seife, duschschaum, reinigt, waschlotion, schäumt" }
        fr: { label: Me laver, for: "gel douche, savon, nettoie, huile lavante, mousse onctueuse, gel lavant" }
        es: { label: Limpiarme, for: "gel de ducha, gel de baño, jabón, limpia suavemente, espuma cremosa, jabón líquido" }
        pt: { label: Limpar, for: "sabonete, gel de banho, limpa suavemente, gel de duche, espuma cremosa" }
      soak:
        en: { label: Make a lovely bath, for: "bath bomb, bubble bath, bath salts, bath soak, bath oil, in the tub, long soak, fizz*" }
        de: { label: Ein schönes Bad bereiten, for: "badekugel, badebombe, schaumbad, badesalz, badezusatz" }
        fr: { label: Agrémenter mon bain, for: "bombe de bain, bain moussant, sels de bain, huile de bain" }
        es: { label: Darme un buen baño, for: "bomba de baño, baño de espuma, sales de baño" }
        pt: { label: Render um bom banho, for: "bomba de banho, espuma de banho, sais de banho" }
      soften:
        en: { label: Soften my skin, for: "body lotion, body butter, body cream, body oil, after my shower, after showering, sinks in, soaks in" }
        de: { label: Eincremen, for: "bodylotion, körperbutter, körpercreme, körperöl" }
        fr: { label: Adoucir ma peau, for: "lait corps, lait corporel, beurre corporel, crème corps" }
        es: { label: Suavizar mi piel, for: "loción corporal, crema corporal, manteca corporal, aceite corporal" }
        pt: { label: Amaciar a pele, for: "loção corporal, hidratante corporal, manteiga corporal, óleo corporal" }
      scrub:
        en: { label: Scrub and polish, for: "scrub, body polish, loofah, dry brush*, pumice, buffs away, slough*" }
        de: { label: Peelen, for: "*peeling, luffa, bimsstein, massagebürste" }
        fr: { label: Gommer, for: "gommage, loofah, pierre ponce, gant de crin" }
        es: { label: Exfoliar, for: "exfoliante, lufa, piedra pómez" }
        pt: { label: Esfoliar, for: "esfoliante, bucha, pedra pomes" }
      fresh:
        en: { label: Keep me fresh, for: "deodorant, deo, underarm, armpit, fresh all day" }
        de: { label: Frisch halten, for: "deo, deodorant, deocreme, achsel*" }
        fr: { label: Me garder au frais, for: "déodorant, aisselles, anti transpirant" }
        es: { label: Mantenerme fresco, for: "desodorante, axilas, antitranspirante" }
        pt: { label: Manter o frescor, for: "desodorante, axilas, antitranspirante" }
      hands:
        en: { label: Care for hands and feet, for: "hand cream, hand lotion, hand balm, cuticle, foot cream, foot mask, my hands, my feet, cracked heels, dry heels", likely: "heels" }
        de: { label: Hände und Füße pflegen, for: "handcreme, fußcreme, fußbalsam, nagelhaut, handbalsam, fersen, fußmaske" }
        fr: { label: Soigner mains et pieds, for: "crème mains, crème pieds, cuticules, talons, baume mains, masque pieds" }
        es: { label: Cuidar manos y pies, for: "crema de manos, crema de pies, cutículas, talones, crema para manos, crema para pies" }
        pt: { label: Cuidar de mãos e pés, for: "creme para mãos, creme para os pés, cutículas, calcanhar*, creme de mãos, creme de pés" }
      shave:
        en: { label: Remove hair, for: "shaving cream, shave gel, shaving soap, razor, close shave, hair removal, wax strips, depilator*" }
        de: { label: Haare entfernen, for: "rasier*, haarentfernung, enthaarung*, kaltwachs*, warmwachs" }
        fr: { label: Raser ou épiler, for: "rasoir, mousse à raser, épilation, dépilatoire, rasage, bandes de cire" }
        es: { label: Afeitar o depilar, for: "maquinilla, crema de afeitar, depilatori*, afeitado, rasuradora, depilación" }
        pt: { label: Barbear ou depilar, for: "barbeador, creme de barbear, depilatóri*, barbear, depilação" }
  deodorant:
    kind: tick-any
    types: [deodorant]
    text: { en: "What do you need from a deodorant?", de: "Was soll Ihr Deo können?", fr: "Qu'attendez-vous d'un déodorant ?", es: "¿Qué le pides a un desodorante?", pt: "O que você espera de um desodorante?" }
    answers:
      strong:
        en: { label: Strong protection, for: "extra strength, clinical strength, maximum protection, 48 hour, 48h, 72 hour, 72h, 96h, heavy sweat*, antiperspirant", likely: "sport" }
        de: { label: Starker Schutz, for: "48h, 72h, 48 stunden, extra stark, starkes schwitzen, antitranspirant, 72 stunden, 96h" }
        fr: { label: Protection renforcée, for: "48h, 72h, 48 heures, transpiration excessive, anti transpirant, 72 heures, 96h" }
        es: { label: Protección fuerte, for: "48h, 72h, 48 horas, sudoración excesiva, antitranspirante, máxima protección, 72 horas, 96h, clinical" }
        pt: { label: Proteção forte, for: "48h, 72h, 48 horas, 72 horas, clinical, antitranspirante, suor excessivo, 96h, proteção máxima" }
      aluminium-free:
        en: { label: Aluminium-free, for: "aluminium free, aluminum free, no aluminium, no aluminum, without aluminium, without aluminum, free from aluminium, free of aluminum", against: "aluminum chlorohydrate, aluminium chlorohydrate, aluminum zirconium, potassium alum, aluminium zirconium, aluminum chloride" }
        de: { label: Ohne Aluminium, for: "aluminiumfrei*, ohne aluminium*, frei von aluminium*", against: "aluminum chlorohydrate" }
        fr: { label: Sans aluminium, for: "sans aluminium, sans sels d'aluminium", against: "aluminum chlorohydrate, pierre d'alun" }
        es: { label: Sin aluminio, for: "sin aluminio, libre de aluminio, sin sales de aluminio", against: "aluminum chlorohydrate, alumbre" }
        pt: { label: Sem alumínio, for: "sem alumínio, livre de alumínio, sem sais de alumínio", against: "aluminum chlorohydrate, cloridrato de alumínio" }
      gentle:
        en: { label: Gentle on skin, for: "sensitive, baking soda free, bicarb free, no baking soda, without baking soda, alcohol free, hypoallergenic" }
        de: { label: Sanft zur Haut, for: "sensitiv*, empfindlich*, ohne natron, natronfrei*, ohne alkohol" }
        fr: { label: Doux pour la peau, for: "sensible, sans bicarbonate, sans alcool, hypoallergénique" }
        es: { label: Suave con la piel, for: "sensible, sin bicarbonato, sin alcohol, hipoalergénic*" }
        pt: { label: Suave com a pele, for: "sensível, sensíveis, sem bicarbonato, sem álcool, hipoalergênic*" }
      marks:
        en: { label: No marks on clothes, for: "no white marks, invisible, goes on clear, non staining, no stains, stain free, no residue, anti marks" }
        de: { label: Keine Flecken, for: "keine flecken, ohne flecken, anti flecken, invisible, keine rückstände" }
        fr: { label: Sans traces, for: "sans traces, anti traces, invisible, ne tache pas" }
        es: { label: Sin manchas, for: "antimanchas, invisible, no mancha, sin manchas" }
        pt: { label: Sem manchas, for: "antimanchas, invisible, invisível, não mancha" }
  scent:
    kind: tick-any
    types: [wash, bath, moisturiser, scrub, deodorant, hands-feet, shaving]
    text: { en: "Which scents do you love?", de: "Welche Düfte mögen Sie?", fr: "Quelles senteurs aimez-vous ?", es: "¿Qué aromas te gustan?", pt: "De quais aromas você gosta?" }
    answers:
      floral:
        en: { label: Floral, for: "floral, flowery, bouquet, rose, jasmine, peony, tuberose, gardenia, lily, orange blossom, ylang, violet, magnolia, freesia, orchid, cherry blossom, white flowers", likely: "flowers", ignore: "rose hip, rose gold, rose quartz" }
        de: { label: Blumig, for: "blumig*, floral*, blüten*, rose, rosen, jasmin, pfingstrose, tuberose, maiglöckchen, orangenblüte, veilchen, ylang, magnolie, freesie, kirschblüte" }
        fr: { label: Floral, for: "floral*, fleuri*, rose, jasmin, pivoine, tubéreuse, muguet, fleur d'oranger, violette, ylang, fleurs blanches, magnolia, fleur de cerisier", likely: "fleurs", ignore: "poivre rose, baies roses" }
        es: { label: Floral, for: "floral*, flores, rosa, jazmín, peonía, nardo, azahar, gardenia, violeta, ylang, magnolia, flor de cerezo", ignore: "pimienta rosa, rosa mosqueta" }
        pt: { label: Floral, for: "floral, florais, flores, rosa, jasmim, peônia, tuberosa, lírio, flor de laranjeira, violeta, ylang, magnólia, flor de cerejeira", ignore: "pimenta rosa, rosa mosqueta" }
      citrus:
        en: { label: Citrus, for: "citrus*, bergamot, lemon, lime, orange, grapefruit, mandarin, tangerine, yuzu, neroli, petitgrain, zesty, verbena, lemongrass", ignore: "orange blossom, orange flower" }
        de: { label: Zitrisch, for: "zitrus*, zitrisch*, bergamotte, zitrone*, limette, orange, grapefruit, mandarine, neroli, yuzu" }
        fr: { label: Agrumes, for: "agrumes, hespéridé*, bergamote, citron*, orange, pamplemousse, mandarine, néroli, yuzu, verveine" }
        es: { label: Cítrico, for: "cítric*, bergamota, limón, lima, naranja, pomelo, mandarina, neroli, yuzu, verbena" }
        pt: { label: Cítrico, for: "cítric*, bergamota, limão, laranja, toranja, tangerina, mandarina, neroli, yuzu, verbena", ignore: "flor de laranja" }
      sweet:
        en: { label: Sweet & creamy, for: "vanilla, caramel, chocolate, honey, gourmand, marshmallow, candy, tonka, cookie, brown sugar, sweet scent, smells sweet, pistachio, birthday cake", likely: "cake" }
        de: { label: Süß & cremig, for: "vanill*, karamell*, schoko*, honig*, tonka*, süßer duft, marzipan" }
        fr: { label: Gourmand, for: "gourmand*, vanill*, caramel, chocolat, miel, tonka, guimauve" }
        es: { label: Dulce, for: "vainilla, caramelo, chocolate, miel, gourmand, aroma dulce, algodón de azúcar" }
        pt: { label: Doce, for: "baunilha, caramelo, chocolate, mel, gourmand, adocicad*, algodão doce" }
      fruity:
        en: { label: Fruity, for: "fruity, berry, berries, blackcurrant, raspberry, strawberry, cherry, peach, pear, apple, plum, lychee, pineapple, mango, coconut, fig, melon, tropical", ignore: "cherry blossom, juniper berry, juniper berries, coconut oil, coconut derived, apple cider vinegar, raspberry seed oil" }
        de: { label: Fruchtig, for: "fruchtig*, beeren, johannisbeere, himbeere, kirsche, pfirsich, birne, apfel, mango, kokos, feige" }
        fr: { label: Fruité, for: "fruité*, fruits rouges, cassis, framboise, cerise, pêche, poire, pomme, mangue, coco, figue", ignore: "huile de coco" }
        es: { label: Afrutado, for: "afrutad*, frutal*, frutos rojos, grosella, frambuesa, cereza, melocotón, pera, manzana, coco, higo", ignore: "aceite de coco" }
        pt: { label: Frutado, for: "frutad*, frutal, frutas vermelhas, cassis, framboesa, cereja, pêssego, pera, maçã, coco, figo", ignore: "óleo de coco" }
      herbal:
        en: { label: Herbal & minty, for: "herbal, lavender, mint, minty, peppermint, spearmint, eucalyptus, rosemary, tea tree, sage, basil, thyme, menthol", ignore: "rosemary leaf extract, rosemary extract" }
        de: { label: Kräuter & Minze, for: "kräuter*, lavendel*, *minze, eukalyptus, rosmarin, teebaum*, salbei" }
        fr: { label: Herbes et menthe, for: "lavande, lavandin, menthe, eucalyptus, romarin, arbre à thé, sauge, thym" }
        es: { label: Hierbas y menta, for: "herbal*, lavanda, menta, eucalipto, romero, árbol de té, salvia" }
        pt: { label: Ervas e menta, for: "herbal, ervas, lavanda, hortelã, menta, eucalipto, alecrim, melaleuca, erva doce" }
      woody:
        en: { label: Woody, for: "woody, woodsy, sandalwood, santal, cedar, cedarwood, vetiver, oud, agarwood, patchouli, guaiac, oakmoss, chypre, cypress, earthy, precious woods, pine needle, pine scent", likely: "woods, pine" }
        de: { label: Holzig, for: "holzig*, hölzer, sandelholz, zeder*, vetiver, oud, patchouli, eichenmoos, chypre" }
        fr: { label: Boisé, for: "boisé*, santal, cèdre, vétiver, oud, patchouli, mousse de chêne, chypré*, bois de santal, bois précieux", likely: "bois" }
        es: { label: Amaderado, for: "amaderad*, maderas, sándalo, cedro, vetiver, oud, pachulí, musgo de roble, chipre" }
        pt: { label: Amadeirado, for: "amadeirad*, madeiras, sândalo, cedro, vetiver, oud, patchouli, musgo de carvalho, chipre" }
      fresh:
        en: { label: Fresh & aquatic, for: "aquatic, ocean, oceanic, sea breeze, sea spray, sea air, ozonic, fresh scent, fresh and clean, clean scent, fresh linen, clean cotton, marine notes, marine scent, fresh rain", likely: "marine, watery, rain, soapy", ignore: "ocean plastic, ocean bound, aquatic life" }
        de: { label: Frisch & aquatisch, for: "aquatisch*, maritim*, meeresbrise, ozon*, frischer duft, frische wäsche, marine noten", likely: "marin, marine" }
        fr: { label: Frais et marin, for: "aquatique, iodé*, embruns, ozonique, parfum frais, linge propre, notes marines, parfum marin", likely: "marin, marine" }
        es: { label: Fresco y marino, for: "acuátic*, océano, ozónic*, aroma fresco, fragancia fresca, olor a limpio, notas marinas, brisa marina", likely: "marin*" }
        pt: { label: Fresco e aquático, for: "aquátic*, oceano, ozônic*, fragrância fresca, perfume fresco, cheiro de banho, notas marinhas, brisa marinha", likely: "marinh*, frescor" }
      amber:
        en: { label: Warm & spicy, for: "amber, ambery, oriental, spicy, spice, spiced, cinnamon, cardamom, saffron, clove, nutmeg, black pepper, ginger, benzoin, labdanum, myrrh, resin*", ignore: "amber glass, amber bottle, amber jar" }
        de: { label: Warm & würzig, for: "amber, ambra, orientalisch*, würzig*, gewürz*, zimt, kardamom, safran, benzoe, myrrhe" }
        fr: { label: Ambré et épicé, for: "ambre, oriental*, épicé*, épices, cannelle, cardamome, safran, benjoin, myrrhe" }
        es: { label: Cálido y especiado, for: "ámbar, ambarad*, oriental*, especiad*, especias, canela, cardamomo, azafrán, benjuí, mirra" }
        pt: { label: Quente e especiado, for: "âmbar, ambarad*, oriental, especiad*, especiarias, canela, cardamomo, açafrão, benjoim, mirra" }
      unscented:
        en: { label: Unscented, for: "unscented, fragrance free, no fragrance, no added fragrance, without fragrance, unfragranced, perfume free, scent free, no scent", ignore: "synthetic fragrance free, artificial fragrance free, no synthetic fragrance, no artificial fragrance" }
        de: { label: Ohne Duft, for: "parfümfrei*, ohne parfüm, ohne duft, ohne duftstoffe, unparfümiert*, duftneutral*, unbeduftet*" }
        fr: { label: Sans parfum, for: "sans parfum, non parfumé*, sans odeur", ignore: "sans parfum de synthèse, sans parfum synthétique" }
        es: { label: Sin perfume, for: "sin perfume, sin fragancia, sin aroma, sin olor", ignore: "sin fragancias sintéticas" }
        pt: { label: Sem perfume, for: "sem perfume, sem fragrância, sem cheiro, sem aroma", ignore: "sem fragrância sintética" }
  concerns:
    kind: tick-any
    concerns: true
    types: [wash, bath, moisturiser, scrub, deodorant, hands-feet, shaving]
    text: { en: "What would you like help with?", de: "Wobei soll die Pflege helfen?", fr: "Quels sont vos besoins ?", es: "¿Con qué necesitas ayuda?", pt: "Do que você quer cuidar?" }
    answers:
      dryness:
        en: { label: Dry skin, for: "dry skin, dryness, very dry, dry hands, dehydrated, hydrat*, moisturis*, moisturiz*, flaky, ashy, chapped, cracked, winter skin, deeply nourish*", likely: "nourish*", ignore: "apply to dry skin, clean dry skin, onto dry skin" }
        de: { label: Trockene Haut, for: "trocken* haut, trocken* hände, trockenheit, feuchtigkeit*, rückfettend*, rissig*, spröde*, reichhaltig*" }
        fr: { label: Peau sèche, for: "peau* sèche, mains sèches, sécheresse, hydrat*, nourri*, surgras, crevasses, gerçures" }
        es: { label: Piel seca, for: "piel* seca, manos secas, sequedad, hidrat*, nutritiv*, agrietad*, resec*" }
        pt: { label: Pele ressecada, for: "pele seca, extrasseca, ressec*, hidrat*, nutritiv*, rachad*" }
      sensitive:
        en: { label: Sensitive or itchy skin, for: "eczema, itch*, irritated, psoriasis, dermatitis, atopic, hypoallergenic, colloidal oat*, redness, delicate skin, sensitive skin, sensitive underarms, for sensitive, soothes irritation, soothes itch*", likely: "sensitive, soothing", ignore: "if irritated, on irritated skin, to irritated skin, broken or irritated, if redness, if itching" }
        de: { label: Empfindliche Haut, for: "empfindlich*, sensib* haut, sensitiv*, neurodermitis, juck*, gereizt*, hautberuhigend*, hypoallergen*" }
        fr: { label: Peau sensible, for: "sensible, eczéma, atopique, démange*, irritée, apais*, hypoallergénique, psoriasis" }
        es: { label: Piel sensible, for: "sensible, eccema, atópica, picor, irritada, calmante, hipoalergénic*, psoriasis" }
        pt: { label: Pele sensível, for: "sensível, sensíveis, eczema, atópica, coceira, irritada, calmante, hipoalergênic*" }
      rough:
        en: { label: "Rough, bumpy skin", for: "bumpy, keratosis, kp, strawberry legs, exfoliat*, dead skin, callus*, hard skin, urea, glycolic, lactic acid, rough skin, rough patches, rough heels, rough elbows", likely: "rough, bumps", ignore: "razor bumps" }
        de: { label: Raue Haut, for: "raue*, reibeisenhaut, hornhaut, peeling*, abgestorben*, urea, hautschüppchen" }
        fr: { label: Peau rugueuse, for: "rugueu*, rugosités, kératose, exfoli*, cellules mortes, callosités, urée" }
        es: { label: Piel áspera, for: "ásper*, queratosis, exfoli*, células muertas, durezas, callos, urea" }
        pt: { label: Pele áspera, for: "ásper*, queratose, esfoli*, células mortas, calos, ureia" }
      breakouts:
        en: { label: Body breakouts, for: "acne, bacne, breakout, blemish*, pimple, salicylic, oily skin, clogged pores, benzoyl" }
        de: { label: Unreine Haut, for: "akne, pickel*, unrein*, salicyl*, fettig* haut" }
        fr: { label: Imperfections, for: "acné*, bouton, imperfections, salicylique, peau* grasse" }
        es: { label: Granitos, for: "acné*, granitos, imperfecciones, salicílico, piel* grasa" }
        pt: { label: Acne no corpo, for: "acne*, espinhas, salicílico, pele oleosa, oleosidade" }
      firmness:
        en: { label: Firmness & stretch marks, for: "firming, firmness, firmer, stretch mark, cellulite, elasticity, sagging, crepey, tightening" }
        de: { label: Straffheit & Dehnungsstreifen, for: "straff*, dehnungsstreifen, schwangerschaftsstreifen, cellulite, elastizität" }
        fr: { label: Fermeté et vergetures, for: "fermeté, raffermi*, vergetures, cellulite, élasticité" }
        es: { label: Firmeza y estrías, for: "firmeza, reafirm*, estrías, antiestrías, celulitis, anticelulític*, flacidez" }
        pt: { label: Firmeza e estrias, for: "firmeza, firmador*, estrias, antiestrias, celulite, flacidez" }
      odour:
        en: { label: Sweat & odour, for: "sweat*, perspir*, antiperspirant, deodoris*, deodoriz*, wetness, smelly, stink*, body odour, body odor, odour protection, odor protection, fights odo*, neutrali* odo*, odor control, odour control, foot odo*", likely: "odour, odor" }
        de: { label: Schweiß & Geruch, for: "schweiß*, schwitz*, körpergeruch, geruchsbildung, antitranspirant, desodorier*" }
        fr: { label: Transpiration et odeurs, for: "transpir*, mauvaises odeurs, anti odeur, odeurs corporelles, sueur" }
        es: { label: Sudor y olor, for: "sudor*, mal olor, olor corporal, transpira*, antitranspirante" }
        pt: { label: Suor e odor, for: "suor, odor, odores, mau cheiro, transpira*, antitranspirante" }
      shaving:
        en: { label: Shaving irritation, for: "razor burn, razor bumps, ingrown, shaving rash, shave irritation, post shave, after shaving, nicks" }
        de: { label: Rasurbrand, for: "rasurbrand, rasierpickel, eingewachsen*, nach der rasur" }
        fr: { label: Feu du rasoir, for: "feu du rasoir, poils incarnés, après rasage, après l'épilation" }
        es: { label: Irritación del afeitado, for: "pelos enquistados, vellos encarnados, después del afeitado, después de la depilación, foliculitis" }
        pt: { label: Pelos encravados, for: "encravad*, foliculite, pós barba, pós depilação" }
      muscles:
        en: { label: Tired muscles, for: "sore muscles, tired muscles, aching, aches, achy, epsom, arnica, magnesium flakes, post workout, tired legs, tired feet, muscle relief, muscle soak, muscle recovery, muscle tension, soothe muscles", likely: "muscle" }
        de: { label: Müde Muskeln, for: "muskel*, verspann*, arnika, müde beine, müde füße, nach dem sport" }
        fr: { label: Muscles fatigués, for: "muscl*, musculaire, courbatures, arnica, epsom, jambes lourdes" }
        es: { label: Músculos cansados, for: "muscul*, agujetas, árnica, epsom, piernas cansadas, pies cansados" }
        pt: { label: Músculos cansados, for: "muscul*, arnica, epsom, pernas cansadas, pés cansados" }
      tone:
        en: { label: Dull or uneven skin, for: "dull, dullness, brighten*, dark spots, uneven tone, uneven skin tone, hyperpigmentation, dark underarms, restores radiance", likely: "radiance" }
        de: { label: "Fahle, fleckige Haut", for: "fahl*, pigmentfleck*, ebenmäßig*, aufhellend*, strahlkraft" }
        fr: { label: Peau terne ou taches, for: "terne, taches brunes, taches pigmentaires, unifi*, éclat" }
        es: { label: Piel apagada o manchas, for: "apagada, manchas oscuras, antimanchas, unifica*, luminosidad" }
        pt: { label: Pele opaca ou manchas, for: "opaca, manchas escuras, clareador*, uniformiza*, luminosidade" }
  mood:
    kind: pick-one
    types: [wash, bath, moisturiser, scrub, hands-feet]
    text: { en: "How would you like to feel afterwards?", de: "Wie möchten Sie sich danach fühlen?", fr: "Quel effet recherchez-vous ?", es: "¿Cómo quieres sentirte después?", pt: "Como você quer se sentir depois?" }
    answers:
      relaxed:
        en: { label: Calm & relaxed, for: "relax*, calming, unwind, de stress, stress relief, bedtime, sleep*, tranquil*, lavender, wind down" }
        de: { label: Ruhig & entspannt, for: "entspann*, beruhigend*, schlaf*, zur ruhe, lavendel*, auszeit" }
        fr: { label: Détente, for: "relax*, détente, détend*, sommeil, sérénité, lavande" }
        es: { label: En calma, for: "relaj*, relax, antiestrés, dormir, descanso, lavanda" }
        pt: { label: Em paz, for: "relax*, antiestresse, sono, dormir, tranquil*, lavanda" }
      energised:
        en: { label: Fresh & awake, for: "energis*, energiz*, invigorat*, refreshing, uplifting, revitali*, awaken*, wake up, cooling, zingy" }
        de: { label: Frisch & wach, for: "belebend*, erfrischend*, vitalisierend*, aktivierend*, wachmacher, kühlend*" }
        fr: { label: Coup de fouet, for: "énergisant*, tonifiant*, vivifiant*, rafraîchissant*, revigorant*, réveil*" }
        es: { label: Con energía, for: "energizante, revitalizante, refrescante, vigorizante, estimulante, tonificante" }
        pt: { label: Com energia, for: "energizante, revigorante, refrescante, estimulante, revitalizante" }
      pampered:
        en: { label: Thoroughly pampered, for: "pamper*, indulg*, spa, decadent, sumptuous, treat yourself, sensual", likely: "luxurious" }
        de: { label: Rundum verwöhnt, for: "verwöhn*, luxuriös*, spa, wellness*, sinnlich*" }
        fr: { label: Moment cocooning, for: "cocooning, chouchout*, spa, luxueu*, sensoriel*, voluptueu*" }
        es: { label: Como en un spa, for: "spa, mimar*, capricho, lujos*, sensorial" }
        pt: { label: Como em um spa, for: "spa, mimar, luxuos*, sensorial, autocuidado" }
  preferences:
    kind: tick-any
    text: { en: "What matters to you in a product?", de: "Was ist Ihnen bei Pflegeprodukten wichtig?", fr: "Qu'est-ce qui compte pour vous dans un soin ?", es: "¿Qué te importa en un producto?", pt: "O que é importante para você em um produto?" }
    answers:
      natural:
        en: { label: Natural or organic, for: "organic, all natural, natural ingredients, naturally derived, natural origin, 100 natural, ecocert, cosmos certified, soil association", likely: "plant based, clean beauty" }
        de: { label: Naturkosmetik, for: "naturkosmetik, bio, natürliche inhaltsstoffe, natürlichen ursprungs, natrue, ecocert, bdih" }
        fr: { label: Naturelle ou bio, for: "bio, biologique, origine naturelle, ingrédients naturels, cosmébio, ecocert" }
        es: { label: Natural o ecológica, for: "ecológic*, orgánic*, bio, origen natural, ingredientes naturales, cosmética natural, ecocert" }
        pt: { label: Natural ou orgânica, for: "orgânic*, origem natural, ingredientes naturais, cosmético natural, 100 natural, ecocert" }
      vegan:
        en: { label: Vegan, for: "vegan, no animal ingredients, no animal derived, without animal ingredients, free from animal", against: "beeswax, lanolin, carmine, tallow, snail mucin, goat milk, propolis, honey, goat's milk", ignore: "synthetic beeswax, vegan honey" }
        de: { label: Vegan, for: "vegan*, ohne tierische, rein pflanzlich*", against: "bienenwachs, lanolin, karmin, ziegenmilch" }
        fr: { label: Vegan, for: "vegan*, végétalien*, sans ingrédient d'origine animale", against: "cire d'abeille, lanoline, carmin, lait d'ânesse" }
        es: { label: Vegana, for: "vegan*, sin ingredientes de origen animal, sin ingredientes animales", against: "cera de abeja, lanolina, baba de caracol" }
        pt: { label: Vegana, for: "vegan*, sem ingredientes de origem animal, livre de ingredientes de origem animal", against: "cera de abelha, lanolina, leite de cabra" }
      cruelty-free:
        en: { label: Cruelty-free, for: "cruelty free, not tested on animals, never tested on animals, no animal testing, leaping bunny, peta approved, peta certified" }
        de: { label: Ohne Tierversuche, for: "tierversuchsfrei*, ohne tierversuche, cruelty free, leaping bunny, nicht an tieren getestet" }
        fr: { label: Non testée sur les animaux, for: "cruelty free, non testé* sur les animaux, sans cruauté, leaping bunny" }
        es: { label: Cruelty-free, for: "cruelty free, no testad* en animales, libre de crueldad, sin crueldad, leaping bunny" }
        pt: { label: Cruelty-free, for: "cruelty free, não testad* em animais, livre de crueldade, sem testes em animais" }
      handmade:
        en: { label: Handmade, for: "handmade, hand made, handcrafted, hand crafted, made by hand, artisan, artisanal, hand painted, hand poured, handwoven, hand woven, hand stitched, small batch" }
        de: { label: Handgemacht, for: "handgemacht*, handgefertigt*, handarbeit, von hand, handbemalt*, manufaktur, handwerklich*" }
        fr: { label: Fait main, for: "fait main, faite main, à la main, artisanal*, artisan", ignore: "lavage à la main, laver à la main" }
        es: { label: Hecho a mano, for: "hech* a mano, artesan*, pintad* a mano, elaborad* a mano, tejid* a mano" }
        pt: { label: Feito à mão, for: "feit* à mão, artesana*, pintad* à mão, artesão, artesãs, handmade" }
      plastic-free:
        en: { label: Less waste, for: "plastic free, no plastic, zero waste, low waste, refillable, reusable, package free" }
        de: { label: Weniger Müll, for: "plastikfrei*, ohne plastik, zero waste, nachfüllbar*, wiederverwendbar*, unverpackt*" }
        fr: { label: Moins de déchets, for: "sans plastique, zéro déchet, réutilisable, en vrac, sans emballage" }
        es: { label: Menos residuos, for: "sin plástico, libre de plástico, residuo cero, zero waste, rellenable, reutilizable" }
        pt: { label: Menos lixo, for: "sem plástico, livre de plástico, lixo zero, zero waste, refil, reutilizáve*" }
      sulphate-free:
        en: { label: Sulphate-free, for: "sulfate free, sulphate free, no sulfate, no sulphate, without sulfate, without sulphate, free from sulphate, free from sulfate, free of sulfate, sls free, no sls", likely: "low poo", against: "sodium lauryl sulfate, sodium laureth sulfate" }
        de: { label: Sulfatfrei, for: "sulfatfrei*, ohne sulfate, frei von sulfaten, ohne sls" }
        fr: { label: Sans sulfates, for: "sans sulfate, sans sls, low poo, sans tensioactifs sulfatés" }
        es: { label: Sin sulfatos, for: "sin sulfato, libre de sulfato, sin sls, low poo" }
        pt: { label: Sem sulfato, for: "sem sulfato, livre de sulfato, low poo, no poo" }
      palm-free:
        en: { label: Palm oil-free, for: "palm oil free, palm free, no palm oil, without palm oil, free from palm oil", against: "sodium palmate, elaeis guineensis" }
        de: { label: Ohne Palmöl, for: "palmölfrei*, ohne palmöl, frei von palmöl", against: "sodium palmate" }
        fr: { label: Sans huile de palme, for: "sans huile de palme, sans palme", against: "sodium palmate" }
        es: { label: Sin aceite de palma, for: "sin aceite de palma, libre de aceite de palma", against: "sodium palmate" }
        pt: { label: Sem óleo de palma, for: "sem óleo de palma, livre de óleo de palma", against: "sodium palmate" }
      tested:
        en: { label: Dermatologically tested, for: "dermatologically tested, dermatologist tested, dermatologist approved, dermatologist recommended, dermatologically approved, tested by dermatologists", likely: "clinically tested" }
        de: { label: Dermatologisch getestet, for: "dermatologisch getestet, dermatologisch bestätigt, dermatologisch geprüft, dermatest, klinisch getestet" }
        fr: { label: Testée dermatologiquement, for: "contrôle dermatologique, testé* dermatologiquement, dermatologiquement testé*, cliniquement testé*" }
        es: { label: Testada dermatológicamente, for: "dermatológicamente, control dermatológico, probad* por dermatólogos, clínicamente probad*" }
        pt: { label: Testada dermatologicamente, for: "dermatologicamente, testad* por dermatologistas, aprovad* por dermatologistas, clinicamente testad*" }
  texture:
    kind: pick-one
    ordered: true
    types: [moisturiser, hands-feet]
    text: { en: "How do you like it to feel on your skin?", de: "Wie soll sich die Pflege anfühlen?", fr: "Quelle texture préférez-vous ?", es: "¿Qué textura prefieres?", pt: "Qual textura você prefere?" }
    answers:
      light:
        en: { label: Light & fresh, for: "lightweight, light weight, weightless, light texture, water based, watery, oil free, fast absorbing, absorbs quickly, non greasy, dry touch, gel texture, gel cream, light lotion", likely: "gel, fluid" }
        de: { label: Leicht & frisch, for: "leichte textur, leichte formel, gel, fluid, ölfrei*, zieht schnell ein, schnell einziehend*, nicht fettend*" }
        fr: { label: Légère et fraîche, for: "texture légère, crème légère, gel, fluide, non gras*, pénètre rapidement, toucher sec, aqueuse" }
        es: { label: Ligera y fresca, for: "ligera, ligero, gel, fluido, oil free, rápida absorción, toque seco, acuosa" }
        pt: { label: Leve e fresca, for: "textura leve, ultraleve, gel, fluido, oil free, rápida absorção, toque seco, aquosa" }
      creamy:
        en: { label: Soft & creamy, for: "creamy, lotion, milky, emulsion, silky, velvety, whipped, soft cream, medium weight" }
        de: { label: Sanft & cremig, for: "cremig*, lotion, emulsion, seidig*, samtig*" }
        fr: { label: Douce et crémeuse, for: "crémeu*, lait, émulsion, soyeuse, veloutée, fondante" }
        es: { label: Suave y cremosa, for: "cremos*, loción, emulsión, sedosa, aterciopelada" }
        pt: { label: Macia e cremosa, for: "cremos*, loção, emulsão, sedosa, aveludad*" }
      rich:
        en: { label: Rich & nourishing, for: "rich cream, rich texture, rich formula, rich moisturi*, ultra rich, extra rich, balm, buttery, ointment, occlusive, deeply nourishing, heavy cream, thick cream, thick texture, thick and rich", likely: "thick" }
        de: { label: Reichhaltig & nährend, for: "reichhaltig*, balsam, salbe, intensiv nährend*, cold cream" }
        fr: { label: Riche et nourrissante, for: "texture riche, crème riche, baume, onctueu*, cold cream, nutrition intense" }
        es: { label: Rica y nutritiva, for: "textura rica, crema rica, bálsamo, untuos*, densa, nutrición intensa" }
        pt: { label: Rica e nutritiva, for: "textura rica, creme rico, bálsamo, balm, encorpad*, densa, nutrição intensa" }

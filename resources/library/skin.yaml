# Facial skin care and sun care.
name: { en: Skin care, de: Hautpflege, fr: Soins du visage, es: Cuidado facial, pt: Cuidados com a pele }
about:
  en: "skincare, skin care, skin type, complexion, pores, wrinkles, fine lines, acne, breakouts, blackheads, hyaluronic, niacinamide, retinol, skin barrier, non comedogenic, cleanser, moisturiser, moisturizer, sunscreen, oily skin, pigmentation"
  de: "hautpflege, gesichtspflege, hauttyp*, hautbild, poren, fältchen, unreinheiten, mischhaut, hyaluron*, niacinamid, retinol, hautbarriere"
  fr: "soin visage, soins du visage, type de peau, pores, ridules, acné, peau mixte, hyaluronique, niacinamide, rétinol, barrière cutanée"
  es: "cuidado facial, rutina facial, tipo de piel, cutis, poros, líneas de expresión, acné, piel mixta, hialurónico, niacinamida, retinol"
  pt: "skincare, cuidados com a pele, tipo de pele, poros, rugas, acne, pele oleosa, hialurônico, niacinamida, retinol, protetor solar"
types:
  cleanser:
    en: { label: Cleansers, for: "cleanser, face wash, facial wash, cleansing gel, cleansing oil, cleansing balm, cleansing milk, cleansing foam, cleansing water, cleansing bar, cleansing wipes, micellar, makeup remover, make up remover, face soap, facial soap, face wipes, face foam, facial foam, cleansing cream, cleansing lotion, cleansing powder, cleansing butter, cleansing stick, facial bar, makeup wipes, cleansing pads" }
    de: { label: Reinigung, for: "gesichtsreinig*, reinigungsgel, reinigungsschaum, reinigungsmilch, reinigungsöl, reinigungsbalsam, waschgel, mizellenwasser, cleanser, make up entferner, gesichtsseife, reinigungscreme, reinigungstücher, reinigungslotion, waschschaum, waschcreme" }
    fr: { label: Nettoyants, for: "nettoyant visage, gel nettoyant, mousse nettoyante, huile nettoyante, lait nettoyant, démaquillant*, huile démaquillante, eau micellaire, savon visage, baume démaquillant, crème nettoyante, gelée nettoyante, pain dermatologique" }
    es: { label: Limpiadores, for: "limpiador facial, gel limpiador, espuma limpiadora, leche limpiadora, aceite limpiador, bálsamo limpiador, agua micelar, desmaquillante, jabón facial, desmaquillador, gel de limpieza, espuma facial, loción limpiadora, dermolimpiador" }
    pt: { label: Limpeza, for: "sabonete facial, gel de limpeza, espuma de limpeza, óleo de limpeza, loção de limpeza, água micelar, demaquilante, cleansing oil, limpador facial, desmaquilhante, leite de limpeza, gel de lavagem facial, lenço demaquilante" }
  toner:
    en: { label: Toners & mists, for: "toner, face mist, facial mist, facial spray, facial tonic, face tonic, skin tonic, facial essence, treatment essence, toning lotion, hydrosol, thermal water, essence, toner pads, toning mist, hydrating mist, floral water, rose water, astringent" }
    de: { label: Toner & Gesichtssprays, for: "gesichtswasser, toner, gesichtsspray, gesichtstonikum, hydrolat, thermalwasser, rosenwasser, gesichtsessenz, tonic pads" }
    fr: { label: Lotions et brumes, for: "lotion tonique, tonique visage, brume visage, eau florale, hydrolat, eau thermale, eau de rose, lotion visage, essence visage" }
    es: { label: Tónicos y brumas, for: "tónico facial, bruma facial, esencia facial, hidrolato, agua termal, loción tónica, tónico, agua de rosas, astringente" }
    pt: { label: Tônicos e brumas, for: "tônico facial, bruma facial, loção tônica, água termal, adstringente, hidrolato, tônico, essência facial, água de rosas" }
  serum:
    en: { label: Serums & treatments, for: "serum, face oil, facial oil, ampoule, spot treatment, acne treatment, blemish treatment, pimple patch, pimple patches, acne patch, spot gel, face treatment, facial treatment, face concentrate, face drops, face elixir, beauty oil, rosehip oil, night oil, retinol treatment, acne gel, acne cream, blemish gel, spot cream, spot patch, blemish patch, dark spot corrector, drying lotion" }
    de: { label: Seren & Intensivpflege, for: "serum, seren, gesichtsserum, hyaluronserum, gesichtsöl, ampullen, pickelpatch*, pickelstift, wirkstoffkonzentrat, ampullenkur, anti pickel gel, feuchtigkeitsserum, nachtserum" }
    fr: { label: Sérums et soins ciblés, for: "sérum, huile visage, concentré visage, soin ciblé, soin anti imperfections, patch boutons, élixir visage, ampoules visage, soin anti taches" }
    es: { label: Sérums y tratamientos, for: "sérum, suero facial, aceite facial, ampollas faciales, tratamiento facial, parches para granos, suero, concentrado facial, despigmentante, gel antiacné, aceite de rosa mosqueta" }
    pt: { label: Séruns e tratamentos, for: "sérum, séruns, óleo facial, tratamento facial, gel secativo, adesivo secativo, clareador facial, concentrado facial, gel antiacne, óleo de rosa mosqueta" }
  moisturiser:
    en: { label: Moisturisers, for: "moisturiser, moisturizer, face cream, facial cream, day cream, night cream, gel cream, water cream, face lotion, facial lotion, face balm, face gel, moisturising cream, moisturizing cream, hydrating cream, barrier cream, repair cream, firming cream, wrinkle cream, neck cream, retinol cream, aging cream, ageing cream, nourishing cream, soothing cream, brightening cream, lifting cream, cica cream, collagen cream, sleeping cream, cold cream, face emulsion, facial emulsion, face butter, hydrator" }
    de: { label: Gesichtscremes, for: "gesichtscreme, tagescreme, nachtcreme, feuchtigkeitscreme, tagespflege, nachtpflege, feuchtigkeitspflege, gesichtsfluid, pflegecreme, aging creme, gesichtsbalsam, gesichtsgel, antifaltencreme, feuchtigkeitsgel, feuchtigkeitsfluid, 24h creme" }
    fr: { label: Crèmes visage, for: "crème visage, crème de jour, crème de nuit, crème hydratante, soin hydratant, fluide hydratant, gel crème, crème anti âge, crème riche, baume visage, soin de jour, soin de nuit, crème anti rides, crème légère, crème apaisante, émulsion visage" }
    es: { label: Cremas faciales, for: "crema facial, crema hidratante, crema de día, crema de noche, hidratante facial, gel crema, crema antiedad, crema antiarrugas, fluido hidratante, crema humectante, humectante facial, crema nutritiva, crema reafirmante, emulsión facial" }
    pt: { label: Hidratantes, for: "hidratante facial, creme facial, gel creme, gel hidratante, creme noturno, creme anti idade, creme antissinais, creme para o rosto, creme de rosto, creme de dia, creme de noite, creme antirrugas, fluido facial" }
  mask:
    en: { label: Masks & exfoliators, for: "face mask, facial mask, sheet mask, clay mask, mud mask, sleeping mask, overnight mask, exfoliator, exfoliant, face scrub, facial scrub, facial peel, chemical peel, peel pads, peeling gel, peeling solution, face polish, peel off mask, hydrogel mask, hydrating mask, charcoal mask, cream mask, gel mask, face pack, sleeping pack, enzyme peel, glycolic peel, exfoliating pads, pore strips, nose strips" }
    de: { label: Masken & Peelings, for: "gesichtsmaske*, tuchmaske*, tonerdemaske, feuchtigkeitsmaske, gesichtspeeling, enzympeeling, peeling, reinigungsmaske, crememaske, schlafmaske gesicht, fruchtsäurepeeling" }
    fr: { label: Masques et exfoliants, for: "masque visage, masque en tissu, masque purifiant, masque de nuit, gommage visage, exfoliant, peeling, masque à l'argile, masque hydratant, masque tissu" }
    es: { label: Mascarillas y exfoliantes, for: "mascarilla facial, mascarilla de arcilla, mascarilla de tela, exfoliante facial, peeling, mascarilla hidratante, mascarilla de noche, tiras para puntos negros" }
    pt: { label: Máscaras e esfoliantes, for: "máscara facial, máscara de argila, argila facial, esfoliante facial, peeling, máscara de rosto, máscara de tecido, esfoliante de rosto" }
  eye-lip:
    en: { label: Eye & lip care, for: "eye cream, eye serum, eye gel, eye balm, eye patches, under eye patch, eye treatment, eye contour, eye care, lip balm, lip mask, lip scrub, lip treatment, lip care, eye lift, eye roller, eye concentrate, lip butter, lip salve, lip serum, chapstick" }
    de: { label: Augen- & Lippenpflege, for: "augencreme, augenserum, augengel, augenpads, augenpflege, lippenpflege*, lippenbalsam, augenkonturcreme, augenfluid, lippenmaske, lippenpeeling" }
    fr: { label: Soins yeux et lèvres, for: "contour des yeux, crème yeux, sérum yeux, patchs yeux, baume à lèvres, baume lèvres, soin des lèvres, soin yeux, stick lèvres, masque lèvres" }
    es: { label: Ojos y labios, for: "contorno de ojos, crema de ojos, sérum de ojos, parches de ojos, bálsamo labial, protector labial, parches para ojeras, manteca de cacao labial, exfoliante labial" }
    pt: { label: Olhos e lábios, for: "área dos olhos, creme para olhos, contorno dos olhos, hidratante labial, protetor labial, lip balm, creme de olhos, contorno de olhos, bálsamo labial, batom do cieiro" }
  sun:
    en: { label: Sun care, for: "sunscreen, sun cream, suncream, sunblock, sun lotion, sun stick, sun fluid, sun spray, sun care, after sun, aftersun, self tan, self tanner, tanning drops, tanning mousse, sun milk, sun gel, sun oil, sun mist, suntan lotion, tanning oil, tanning lotion, tanning water, fake tan, gradual tan, tanning mitt" }
    de: { label: Sonnenpflege, for: "sonnencreme, sonnenmilch, sonnenspray, sonnenfluid, sonnenpflege, after sun, selbstbräuner, sonnenschutzcreme, sonnenöl, sonnengel, sonnenstick, sonnenlotion" }
    fr: { label: Solaires, for: "crème solaire, lait solaire, fluide solaire, spray solaire, stick solaire, après soleil, autobronzant, huile solaire, brume solaire, protection solaire, écran solaire" }
    es: { label: Solares, for: "protector solar, crema solar, fotoprotector, bloqueador solar, after sun, autobronceador, pantalla solar, filtro solar, leche solar, aceite solar, bloqueador" }
    pt: { label: Proteção solar, for: "protetor solar, filtro solar, fotoprotetor, pós sol, bronzeador, autobronzeador, creme solar, leite solar, óleo bronzeador" }
  tools:
    en: { label: Tools & accessories, for: "gua sha, face roller, facial roller, jade roller, derma roller, cleansing brush, led mask, konjac sponge, cotton pads, face cloth, facial steamer, spa headband, ice roller, ice globes, microcurrent, blackhead extractor, comedone extractor, pore vacuum, dermaplaning, muslin cloth, cleansing cloth, cotton rounds, mask brush" }
    de: { label: Tools & Zubehör, for: "gua sha, gesichtsroller, jaderoller, gesichtsbürste, abschminkpads, konjac schwamm, led maske, dermaroller, gesichtssauna, mitesserentferner, wattepads" }
    fr: { label: Accessoires, for: "gua sha, rouleau de jade, brosse visage, éponge konjac, masque led, cotons lavables, rouleau visage, tire comédon, disques démaquillants" }
    es: { label: Accesorios, for: "gua sha, rodillo facial, cepillo facial, esponja konjac, máscara led, discos desmaquillantes, masajeador facial, vaporizador facial, extractor de comedones" }
    pt: { label: Acessórios, for: "gua sha, rolo facial, escova facial, esponja facial, máscara de led, massageador facial, extrator de cravos, discos de algodão, vaporizador facial" }
questions:
  skin-type:
    kind: pick-one
    types: [cleanser, toner, serum, moisturiser, mask, sun]
    text: { en: "What is your skin like?", de: "Wie ist Ihre Haut?", fr: "Quel est votre type de peau ?", es: "¿Cómo es tu piel?", pt: "Como é a sua pele?" }
    all: { en: "all skin types, any skin type, every skin type, all skins, all types of skin", de: "alle hauttypen, jeden hauttyp, jeder hauttyp", fr: "tous types de peau*, tous les types de peau*, tout type de peau, toutes peaux", es: "todo tipo de piel*, todos los tipos de piel, cualquier tipo de piel", pt: "todos os tipos de pele, todo tipo de pele, qualquer tipo de pele" }
    answers:
      dry:
        en: { label: Dry skin, for: "dry, dryness, drier skin, flaky, flaking, parched, feels tight, tight skin, dry patches, xerosis, lipid replenishing, normal dry, dry combination, normal to dry, normal to dry skin, combination to dry skin", ignore: "dry touch, pat dry, dry oil, dry place, dry finish, dry down, to dry, let dry, let it dry, dry out, dry face, damp or dry, wet or dry, clean dry, cleansed dry, clean and dry, onto dry skin, quick dry, dry hands, dry brush, blot dry, air dry, completely dry, fully dry, dry thoroughly, dry completely, cool dry, dry area, dry feel, apply to dry skin, over dry skin, dry fingers" }
        de: { label: Trockene Haut, for: "trocken* haut*, trockenheit, sehr trocken*, haut ist trocken, trockene und, trockene bis, spannungsgefühl*, schuppig*, rückfettend*, normale bis trockene haut, normale und trockene haut", ignore: "auf die trockene haut auftragen" }
        fr: { label: Peau sèche, for: "peau* sèche, très sèche, sécheresse, tiraille*, normale à sèche, relipidant*, desquam*, peau* normale à sèche", ignore: "sur peau sèche" }
        es: { label: Piel seca, for: "piel* seca, muy seca, sequedad, tirantez, reseca, normal* a seca, piel es seca, descamación, piel* normal* a seca", ignore: "sobre la piel seca" }
        pt: { label: Pele seca, for: "pele seca, extrasseca, ressecada, ressecamento, repuxa*, normal a seca, pele é seca, descamação, pele normal a seca", ignore: "sobre a pele seca" }
      normal:
        en: { label: Normal skin, for: "normal skin, normal to, to normal, normal and, normal dry, normal oily, normal combination, skin is normal, type normal, balanced skin" }
        de: { label: Normale Haut, for: "normal* haut, normale bis, normale und, haut ist normal, unkompliziert* haut, hauttyp normal" }
        fr: { label: Peau normale, for: "peau* normale, peau est normale, normale à sèche, normale à mixte, peau équilibrée, toutes peaux normales, peau* normale à sèche" }
        es: { label: Piel normal, for: "piel* normal*, piel es normal, normal* a seca, normal* a mixta, piel equilibrada, cutis normal, piel* normal* a seca" }
        pt: { label: Pele normal, for: "pele normal, peles normais, pele é normal, normal a seca, normal a mista, pele equilibrada, pele normal a seca" }
      combination:
        en: { label: Combination skin, for: "combination skin, combo skin, combination to, to combination, and combination, or combination, oily combination, dry combination, normal combination, combination oily, skin is combination, type combination, t zone, mixed skin, normal to combination skin, normal and combination skin" }
        de: { label: Mischhaut, for: "mischhaut, t zone, misch haut, kombinationshaut, gemischte haut, normale bis mischhaut" }
        fr: { label: Peau mixte, for: "peau* mixte, zone t, à mixte, mixte à grasse, et mixte, peau est mixte, normale à mixte, peau* mixte à grasse" }
        es: { label: Piel mixta, for: "mixta, zona t, cutis mixto, piel* combinada, normal* a mixta, piel* mixta a grasa" }
        pt: { label: Pele mista, for: "mista, zona t, pele combinada, normal a mista, pele mista a oleosa" }
      oily:
        en: { label: Oily skin, for: "oily, oiliness, greasy skin, excess oil, excess sebum, oil control, sebum control, shine control, controls oil, oil production, mattif*, gets shiny, shiny skin, normal oily, oily combination, combination oily, normal to oily skin, combination to oily skin, combination and oily skin, combination or oily skin, combination oily skin", ignore: "oily residue, oily feel, oily film, oily finish, oily texture" }
        de: { label: Fettige Haut, for: "fettig* haut, ölig* haut, fettige und, haut ist fettig, talgproduktion, überschüssig* talg, mattierend*, talgregulierend*, glänzende haut, ölige und, hauttyp fettig, normale bis fettige haut, normale bis ölige haut" }
        fr: { label: Peau grasse, for: "peau* grasse, à grasse, excès de sébum, matifi*, séborégul*, brillances, peau qui brille, peau est grasse, mixte à grasse, peau* mixte à grasse" }
        es: { label: Piel grasa, for: "piel* grasa, a grasa, cutis graso, exceso de sebo, exceso de grasa, matific*, seborregul*, control de brillos, piel* oleosa, piel* grasosa, piel es grasa, piel* mixta a grasa" }
        pt: { label: Pele oleosa, for: "pele oleosa, a oleosa, e oleosa, é oleosa, oleosidade, antioleosidade, matific*, controle de brilho, excesso de sebo, pele mista a oleosa" }
      sensitive:
        en: { label: Sensitive skin, for: "sensitive, sensitised, sensitized, sensitivity, reactive, easily irritated, delicate skin, rosacea, eczema, intolerant skin, atopic", likely: "hypoallergenic", ignore: "sun sensitivity, sensitivity to the sun, sensitive to the sun, light sensitive, sensitive eyes, if sensitivity, time sensitive, heat sensitive, cause sensitivity, increase sensitivity" }
        de: { label: Empfindliche Haut, for: "empfindlich*, sensib* haut, sensitiv*, rosazea, neurodermitis, reaktive haut", likely: "hypoallergen*" }
        fr: { label: Peau sensible, for: "sensible, réactive, intolérante, atopique, rosacée, haute tolérance", likely: "hypoallergénique", ignore: "yeux sensibles" }
        es: { label: Piel sensible, for: "sensible, reactiva, intolerante, atópica, rosácea, piel delicada", likely: "hipoalergénic*", ignore: "ojos sensibles" }
        pt: { label: Pele sensível, for: "sensível, sensíveis, sensibilizada, reativa, atópica, rosácea, pele delicada", likely: "hipoalergênic*", ignore: "olhos sensíveis" }
  sun-needs:
    kind: tick-any
    types: [sun]
    text: { en: "What do you need from your sun care?", de: "Was soll Ihre Sonnenpflege können?", fr: "Qu'attendez-vous de votre solaire ?", es: "¿Qué buscas en tu solar?", pt: "O que você procura no seu protetor?" }
    answers:
      high:
        en: { label: Very high protection, for: "spf 50, spf50, spf 60, spf 70, spf 100, factor 50, very high protection, burn easily", against: "spf 15, spf 20, spf 25, spf 30" }
        de: { label: Sehr hoher Schutz, for: "lsf 50, lsf50, spf 50, spf50, sehr hoher schutz", against: "lsf 15, lsf 20, lsf 25, lsf 30, spf 15, spf 20, spf 25, spf 30" }
        fr: { label: Très haute protection, for: "spf 50, spf50, indice 50, très haute protection", against: "spf 15, spf 20, spf 25, spf 30" }
        es: { label: Protección muy alta, for: "spf 50, spf50, fps 50, factor 50, protección muy alta", against: "fps 15, fps 20, fps 25, fps 30, spf 15, spf 20, spf 25, spf 30" }
        pt: { label: Proteção muito alta, for: "fps 50, fps50, fps 60, fps60, fps 70, fps70, fps 80, fps 99", against: "fps 15, fps 20, fps 25, fps 30, spf 15, spf 20, spf 25, spf 30" }
      water:
        en: { label: Water-resistant, for: "water resistant, waterproof, sweat resistant, sweatproof, sweat proof, surfing, for swimming, for sport, sport sunscreen", likely: "sport, swimming" }
        de: { label: Wasserfest, for: "wasserfest*, wasserresistent*, schweißresistent*, sport, schwimmen" }
        fr: { label: Résistant à l'eau, for: "résistant* à l'eau, résiste à l'eau, waterproof, sport, water resistant" }
        es: { label: Resistente al agua, for: "resistente al agua, resistente al sudor, waterproof, water resistant, deporte" }
        pt: { label: Resistente à água, for: "resistente à água, resistente ao suor, à prova d'água, esporte, sport" }
      invisible:
        en: { label: No white marks, for: "no white cast, without white cast, without a white cast, zero white cast, no white marks, no white residue, invisible, transparent, clear finish, sheer" }
        de: { label: Ohne Weißeln, for: "ohne weißeln, weißelt nicht, ohne zu weißeln, unsichtbar*, transparent*" }
        fr: { label: Sans traces blanches, for: "sans traces blanches, sans effet blanc, invisible, transparent*" }
        es: { label: Sin rastro blanco, for: "sin rastro blanco, sin residuo blanco, sin efecto blanco, invisible, transparente" }
        pt: { label: Sem resíduo branco, for: "sem resíduo branco, não esbranquiça, invisível, transparente, incolor" }
      mineral:
        en: { label: Mineral filters, for: "mineral sunscreen, mineral spf, mineral filter, mineral sun, zinc oxide, non nano zinc, physical sunscreen, physical filter" }
        de: { label: Mineralische Filter, for: "mineralisch*, zinkoxid, physikalisch* filter" }
        fr: { label: Filtres minéraux, for: "filtre* minéra*, écran minéral, solaire minéral*, oxyde de zinc" }
        es: { label: Filtros minerales, for: "filtro mineral, filtros minerales, filtro físico, solar mineral, óxido de zinc" }
        pt: { label: Filtros minerais, for: "filtro mineral, filtros minerais, filtro físico, protetor físico, óxido de zinco" }
      tinted:
        en: { label: A hint of colour, for: "tinted, tint, with color, with colour, light coverage, bb cream" }
        de: { label: Leichte Tönung, for: "getönt*, tönung, tinted, bb cream" }
        fr: { label: Effet teinté, for: "teinté, teintée, bb crème, avec couleur" }
        es: { label: Con color, for: "con color, con tono, bb cream, tinted" }
        pt: { label: Com cor, for: "com cor, tonalizante, efeito base, bb cream" }
      tan:
        en: { label: A sunless tan, for: "self tan*, fake tan, sunless, gradual tan, tanning drops", likely: "dha" }
        de: { label: Bräune ohne Sonne, for: "selbstbräun*, self tan*, bräune ohne sonne" }
        fr: { label: Hâle sans soleil, for: "autobronzant*, hâle progressif, bronzage sans soleil" }
        es: { label: Bronceado sin sol, for: "autobronce*, bronceado sin sol, bronceado gradual" }
        pt: { label: Bronze sem sol, for: "autobronze*, bronzeado sem sol, bronzeado gradual" }
  concerns:
    kind: tick-any
    concerns: true
    text: { en: "What would you like help with?", de: "Wobei soll Ihre Pflege helfen?", fr: "Quelles sont vos préoccupations ?", es: "¿Qué te gustaría mejorar?", pt: "O que você quer melhorar?" }
    answers:
      breakouts:
        en: { label: Spots & breakouts, for: "acne, breakout, break out, breaking out, blemish*, pimple, zits, whitehead, spot prone, spot treatment, salicylic, benzoyl peroxide, problem skin", likely: "tea tree, clarifying", against: "may cause breakouts" }
        de: { label: Pickel & Unreinheiten, for: "akne, pickel*, unrein*, hautunreinheiten, salicyl*, anti pickel", likely: "teebaum*, klärend*" }
        fr: { label: Boutons et imperfections, for: "acné*, bouton, imperfection, salicylique, anti imperfections", likely: "arbre à thé, purifiant*" }
        es: { label: Granos e imperfecciones, for: "acné*, antiacné, granos, granitos, imperfecciones, espinillas, brotes, salicílico, barros", likely: "árbol de té" }
        pt: { label: Acne e espinhas, for: "acne*, antiacne, espinha, salicílico, secativo, peróxido de benzoíla, borbulhas", likely: "melaleuca" }
      ageing:
        en: { label: Lines & wrinkles, for: "wrinkle, fine lines, expression lines, anti aging, anti ageing, antiaging, signs of aging, signs of ageing, aging skin, ageing skin, mature skin, crows feet, crow's feet, retinol, retinal, retinoid, bakuchiol, age defying, look younger, youthful looking, youthful skin, youthful appearance", likely: "youthful" }
        de: { label: Linien & Falten, for: "falten, fältchen, feine linien, anti aging, anti age, hautalterung, reife haut, retinol, bakuchiol, mimikfalten" }
        fr: { label: Rides et ridules, for: "rides, ridules, antirides, anti âge, signes de l'âge, vieillissement, peau* mature, rétinol, bakuchiol, pattes d'oie" }
        es: { label: Líneas y arrugas, for: "arrugas, antiarrugas, líneas de expresión, líneas finas, antiedad, envejecimiento, piel* madura, retinol, bakuchiol, patas de gallo" }
        pt: { label: Linhas e rugas, for: "rugas, antirrugas, linhas de expressão, linhas finas, anti idade, antissinais, envelhecimento, pele madura, retinol, rejuvenesc*" }
      dryness:
        en: { label: Dryness, for: "dryness, dry skin, dehydrat*, hydrat*, moisturis*, moisturiz*, hyaluronic, flaky, flaking, tightness, dry patches, chapped, parched, ceramide", likely: "nourishing", ignore: "onto dry skin, apply to dry skin, clean dry skin, before moisturis*, before moisturiz*, with moisturis*, with moisturiz*, with a moisturis*, with a moisturiz*, your moisturis*, your moisturiz*, follow with moisturiser, follow with moisturizer" }
        de: { label: Trockenheit, for: "trockenheit, trocken* haut, feuchtigkeit*, dehydriert*, hyaluron*, spannungsgefühl*, spröde, ceramid*" }
        fr: { label: Sécheresse, for: "sécheresse, peau* sèche, déshydrat*, hydrat*, hyaluronique, tiraille*, nourrissant*, gercées, céramide" }
        es: { label: Sequedad, for: "sequedad, piel* seca, deshidrat*, hidrat*, hialurónico, tirantez, reseca, agrietados, ceramida, humect*" }
        pt: { label: Ressecamento, for: "ressec*, pele seca, desidrat*, hidrat*, hialurônico, repuxa*, rachados, ceramida" }
      pigmentation:
        en: { label: Dark spots, for: "dark spot, pigmentation, hyperpigmentation, discoloration, discolouration, melasma, age spot, sun spot, brown spot, uneven skin tone, uneven tone, even skin tone, acne marks, dark marks, tranexamic, arbutin, kojic" }
        de: { label: Pigmentflecken, for: "pigmentfleck*, hyperpigment*, altersfleck*, dunkle flecken, pickelmale, melasma, ungleichmäßig* hautton, arbutin, tranexam*" }
        fr: { label: Taches pigmentaires, for: "taches brunes, taches pigmentaires, anti taches, hyperpigment*, mélasma, dépigment*, teint irrégulier, arbutine, tranexamique" }
        es: { label: Manchas, for: "manchas, antimanchas, hiperpigment*, melasma, despigment*, tono desigual, unifica el tono, arbutina, tranexámico", ignore: "manchas blancas" }
        pt: { label: Manchas, for: "manchas, antimanchas, hiperpigment*, melasma, clareador*, clareamento, uniformiza*, arbutin*, tranexâmico", ignore: "manchas brancas" }
      redness:
        en: { label: Redness & irritation, for: "redness, rosacea, irritated, soothing, soothe, calming, calms, inflamed, flushing, eczema, itchy, cica, centella, blotchy, damaged barrier", ignore: "if redness, irritated skin or, or irritated skin, broken or irritated" }
        de: { label: Rötungen & Reizungen, for: "rötung*, gerötet*, rosazea, couperose, gereizt*, beruhig*, juckreiz, cica, centella", ignore: "auf gereizter haut" }
        fr: { label: Rougeurs et irritations, for: "rougeurs, antirougeurs, rosacée, couperose, irritée, apais*, démangeaison, cica, centella", ignore: "sur peau irritée" }
        es: { label: Rojeces e irritación, for: "rojeces, rojez, enrojecimiento, rosácea, cuperosis, irritada, calmante, calma, cica, centella", ignore: "sobre piel irritada" }
        pt: { label: Vermelhidão e irritação, for: "vermelhidão, rosácea, irritada, calmante, acalma, coceira, cica, centella", ignore: "sobre a pele irritada" }
      dullness:
        en: { label: Dullness, for: "dull, dullness, brighten*, radiance, glow, glowing, luminosity, tired skin, tired looking, lacklustre, lackluster, vitamin c, illuminating, l ascorbic", likely: "ascorbic" }
        de: { label: Fahler Teint, for: "fahl*, müde haut, strahlkraft, leuchtkraft, glow, strahlend* teint, vitamin c" }
        fr: { label: Teint terne, for: "terne, éclat, teint fatigué, bonne mine, illumin*, vitamine c, glow" }
        es: { label: Piel apagada, for: "apagad*, luminosidad, ilumina*, piel cansada, vitamina c, glow, piel opaca" }
        pt: { label: Falta de viço, for: "viço, opaca, luminosidade, ilumina*, pele cansada, vitamina c, glow" }
      pores:
        en: { label: Pores & blackheads, for: "blackhead, large pores, enlarged pores, open pores, visible pores, clogged pores, blocked pores, appearance of pores, look of pores, pore minimi*, pore refin*, minimi* pores, refin* pores, tighten* pores, unclog*, congest*, bha, my pores" }
        de: { label: Poren & Mitesser, for: "mitesser*, große poren, vergrößert* poren, verstopft* poren, porenverfein*, großporig*, verfeinert die poren, bha" }
        fr: { label: Pores et points noirs, for: "points noirs, pores dilatés, pores obstrués, resserre les pores, désincrust*, comédons, bha" }
        es: { label: Poros y puntos negros, for: "puntos negros, poros dilatados, poros abiertos, poros obstruidos, minimiza los poros, reduce los poros, comedones, bha" }
        pt: { label: Poros e cravos, for: "cravos, poros dilatados, poros abertos, desobstru*, minimiza os poros, reduz os poros, bha" }
      firmness:
        en: { label: Loss of firmness, for: "firming, firmness, firmer, sagging, saggy, elasticity, tightening, loose skin, crepey, jowls, collagen, lifting effect, lifting cream, lifting serum, visibly lifts, lifts and firms", likely: "lifting, peptide" }
        de: { label: Nachlassende Spannkraft, for: "straff*, spannkraft, festigkeit, elastizität, erschlaff*, lifting, kollagen, peptid*" }
        fr: { label: Perte de fermeté, for: "fermeté, raffermi*, relâchement, liftant*, élasticité, tenseur, collagène, peptide" }
        es: { label: Flacidez, for: "flacidez, firmeza, reafirm*, lifting, elasticidad, tensor, colágeno, péptido" }
        pt: { label: Flacidez, for: "flacidez, firmeza, firmador*, lifting, elasticidade, tensor, colágeno, peptídeo" }
      eyes:
        en: { label: Dark circles & puffiness, for: "dark circles, puffiness, puffy, eye bags, under eye bags, bags under, depuff*, de puff*, tired eyes, under eye circles" }
        de: { label: Augenringe & Schwellungen, for: "augenringe*, augenschatten, tränensäcke*, schwellungen, geschwollene augen, müde augen" }
        fr: { label: Cernes et poches, for: "cernes, anticernes, poches, yeux gonflés, regard fatigué, décongestionn*" }
        es: { label: Ojeras y bolsas, for: "ojeras, antiojeras, bolsas y ojeras, bolsas de los ojos, ojos hinchados, mirada cansada, hinchazón" }
        pt: { label: Olheiras e inchaço, for: "olheiras, antiolheiras, bolsas nos olhos, inchaço, olhos inchados, olhar cansado" }
      texture:
        en: { label: Rough texture, for: "uneven texture, skin texture, rough, roughness, bumpy, bumps, resurfac*, exfoliat*, dead skin, glycolic, aha, acne scars, scarring", likely: "lactic acid" }
        de: { label: Raue Haut, for: "raue haut, uneben*, hautstruktur, abgestorben*, glykolsäure, milchsäure, aha, fruchtsäure*, aknenarben" }
        fr: { label: Grain de peau irrégulier, for: "grain de peau, rugos*, rugueuse, cellules mortes, exfoli*, glycolique, aha, cicatrices" }
        es: { label: Textura irregular, for: "textura irregular, textura de la piel, áspera, células muertas, exfoli*, glicólico, aha, cicatrices" }
        pt: { label: Textura irregular, for: "textura irregular, textura da pele, áspera, células mortas, esfoli*, glicólico, aha, cicatrizes" }
      oil:
        en: { label: Excess shine, for: "oily skin, oiliness, excess oil, sebum, oil control, shine control, mattif*, shiny, greasy skin, t zone", ignore: "shiny finish" }
        de: { label: Fettglanz, for: "fettglanz, fettig* haut, ölig* haut, talg*, mattier*, t zone" }
        fr: { label: Excès de brillance, for: "brillances, sébum, matifi*, peau* grasse, séborégul*, zone t" }
        es: { label: Exceso de brillo, for: "sebo, exceso de grasa, control de brillos, matific*, piel* grasa, seborregul*" }
        pt: { label: Oleosidade, for: "oleosidade, antioleosidade, sebo, controle de brilho, matific*, pele oleosa" }
      sun:
        en: { label: Sun damage, for: "sun damage, sun damaged, photoaging, photoageing, spf*, broad spectrum, uva, uvb, sun protection, sunburn, burn easily", ignore: "use spf, wear spf, with an spf, follow with spf, use sun protection" }
        de: { label: Sonnenschäden, for: "sonnenschäden, lsf*, spf*, lichtschutzfaktor, uva, uvb, uv schutz, sonnenbrand" }
        fr: { label: Méfaits du soleil, for: "photovieillissement, spf*, uva, uvb, large spectre, coup de soleil, haute protection" }
        es: { label: Daño solar, for: "daño solar, fotoenvejecimiento, spf*, fps*, uvb, amplio espectro, quemaduras solares" }
        pt: { label: Danos do sol, for: "danos solares, fotoenvelhecimento, fps*, uvb, amplo espectro, queimadura solar" }
  job:
    kind: tick-any
    broad: true
    types: [cleanser, toner, serum, moisturiser, mask, eye-lip, sun]
    text: { en: "What should it do for you?", de: "Was soll das Produkt für Sie tun?", fr: "Qu'attendez-vous de ce soin ?", es: "¿Qué quieres que haga por ti?", pt: "O que o produto deve fazer por você?" }
    answers:
      make-up:
        en: { label: Take off make-up, for: "remov* makeup, remov* make up, makeup remov*, make up remov*, remov* my makeup, remov* all makeup, dissolv* makeup, melts makeup, waterproof makeup, heavy makeup, eye makeup, micellar, double cleans*, first cleanse, cleansing oil, cleansing balm, traces of makeup, waterproof mascara, remov* mascara, melts away makeup", likely: "melts away, mascara, eyeliner, emulsif*" }
        de: { label: Make-up entfernen, for: "abschmink*, make up entfern*, mizellen*, mascara, reinigungsöl, reinigungsbalsam" }
        fr: { label: Démaquiller, for: "démaquill*, micellaire, mascara, double nettoyage" }
        es: { label: Desmaquillar, for: "desmaquill*, micelar, retira el maquillaje, elimina el maquillaje, doble limpieza" }
        pt: { label: Tirar a maquiagem, for: "demaquil*, micelar, remove a maquiagem, remove maquiagem, cleansing oil" }
      cleanse:
        en: { label: Wash my face, for: "cleanser, face wash, facial wash, wash my face, washing my face, lather*, deep clean*, impurities, squeaky, feels clean, feeling clean, cleanses, cleans, grime, foaming, removes dirt, dirt and oil", likely: "foam*, dirt", ignore: "after cleanser, with cleanser, your cleanser" }
        de: { label: Das Gesicht reinigen, for: "reinigungsgel, reinigungsschaum, waschgel, reinigt, porentief*, gesichtsreinig*" }
        fr: { label: Nettoyer le visage, for: "nettoyant, nettoie, impuretés, moussant*" }
        es: { label: Limpiar el rostro, for: "limpiador*, limpia, impurezas, limpieza profunda, espuma" }
        pt: { label: Limpar o rosto, for: "sabonete facial, gel de limpeza, limpa, impurezas, limpeza profunda, espuma" }
      exfoliate:
        en: { label: Exfoliate, for: "exfoliat*, exfoliant, scrub, peel, peeling, dead skin, glycolic, lactic acid, aha, bha, pha, resurfac*, enzyme peel, face polish, polishes away", likely: "enzyme, beads, grains, polish*" }
        de: { label: Peelen, for: "peeling*, exfoli*, abgestorben*, fruchtsäure*, aha, bha" }
        fr: { label: Exfolier, for: "exfoli*, gommage, peeling, cellules mortes, aha, bha" }
        es: { label: Exfoliar, for: "exfoli*, peeling, células muertas, aha, bha" }
        pt: { label: Esfoliar, for: "esfolia*, peeling, células mortas, aha, bha" }
      tone:
        en: { label: Tone and refresh, for: "toner, tonic, toning, face mist, facial mist, mist, spritz, rose water, rosewater, witch hazel, preps skin, prep the skin, facial essence, hydrating essence", likely: "essence, cotton pad, after cleansing, rebalanc*" }
        de: { label: Erfrischen und klären, for: "gesichtswasser, toner, tonic, essenz, gesichtsspray, rosenwasser" }
        fr: { label: Tonifier et rafraîchir, for: "tonique, lotion tonique, essence, brume, eau florale" }
        es: { label: Tonificar y refrescar, for: "tónico, esencia, bruma, agua de rosas" }
        pt: { label: Tonificar e refrescar, for: "tônico, essência, bruma, água termal, água de rosas" }
      sun:
        en: { label: Protect from the sun, for: "spf*, sunscreen, sunblock, sun block, suncream, sun cream, sun protection, broad spectrum, uva, uvb, white cast, sunburn, uv protection, uv filter", likely: "uv, reapply*, beach, in the sun", ignore: "use spf, wear spf, follow with spf, use sunscreen, wear sunscreen, with sunscreen, and sunscreen, remov* sunscreen, and spf, remov* spf" }
        de: { label: Vor der Sonne schützen, for: "lsf*, spf*, sonnenschutz*, sonnencreme, uva, uvb" }
        fr: { label: Protéger du soleil, for: "spf*, protection solaire, crème solaire, écran solaire, uva, uvb" }
        es: { label: Proteger del sol, for: "spf*, fps*, protección solar, protector solar, fotoprotec*, uva, uvb" }
        pt: { label: Proteger do sol, for: "fps*, spf*, proteção solar, protetor solar, filtro solar, uva, uvb" }
      overnight:
        en: { label: Work overnight, for: "overnight, night cream, sleeping mask, wake up, woke up, waking up, next morning, by morning, before bed, bedtime, at night, every night, nighttime, while you sleep, sleeping pack", likely: "sleep*", ignore: "morning and night, day and night, morning and at night" }
        de: { label: Über Nacht wirken, for: "über nacht, nachtcreme, nachtpflege, schlafmaske, am nächsten morgen" }
        fr: { label: Agir pendant la nuit, for: "pendant la nuit, crème de nuit, soin de nuit, masque de nuit, au réveil" }
        es: { label: Actuar por la noche, for: "durante la noche, crema de noche, mascarilla de noche, mientras duermes, al despertar" }
        pt: { label: Agir durante a noite, for: "durante a noite, noturno, noturna, enquanto você dorme, ao acordar" }
      base:
        en: { label: Sit well under make-up, for: "under makeup, under make up, under my makeup, before makeup, makeup base, primer, primes, under foundation, with foundation, tinted", likely: "tint, coverage, blurs, blurring" }
        de: { label: Unter Make-up halten, for: "unter make up, unter dem make up, make up unterlage, primer, getönt*" }
        fr: { label: Servir de base au maquillage, for: "sous le maquillage, base de maquillage, primer, teinté*" }
        es: { label: Ir bien bajo el maquillaje, for: "bajo el maquillaje, debajo del maquillaje, prebase, primer, con color" }
        pt: { label: Funcionar sob a maquiagem, for: "antes da maquiagem, sob a maquiagem, primer, com cor" }
      travel:
        en: { label: Travel well, for: "travel*, on the go, handbag, gym bag, portable, carry on, mini size", likely: "mini" }
        de: { label: Mit auf Reisen gehen, for: "reisegröße, reise*, unterwegs, mini" }
        fr: { label: Voyager avec moi, for: "format voyage, voyage, nomade, mini" }
        es: { label: Viajar conmigo, for: "tamaño viaje, viaje, para llevar, mini" }
        pt: { label: Ir na viagem, for: "viagem, para levar, na bolsa, mini" }
  cleanser-form:
    kind: tick-any
    types: [cleanser]
    text: { en: "What kind of cleanser do you enjoy?", de: "Welche Art von Reinigung mögen Sie?", fr: "Quel type de nettoyant aimez-vous ?", es: "¿Qué tipo de limpiador te gusta?", pt: "Que tipo de produto de limpeza você prefere?" }
    answers:
      foam:
        en: { label: Foam, for: "foam*, lather*, mousse, bubbles" }
        de: { label: Schaum, for: "*schaum, schäumend*, mousse" }
        fr: { label: Mousse, for: "mousse, moussant*" }
        es: { label: Espuma, for: "espuma, espumos*, mousse" }
        pt: { label: Espuma, for: "espuma, mousse" }
      gel:
        en: { label: Gel, for: "gel, jelly, gelée" }
        de: { label: Gel, for: "gel, waschgel, reinigungsgel" }
        fr: { label: Gel, for: "gel, gelée" }
        es: { label: Gel, for: "gel" }
        pt: { label: Gel, for: "gel" }
      oil:
        en: { label: Oil or balm, for: "cleansing oil, oil cleanser, oil based, balm, cleansing butter, oil to milk", likely: "emulsif*" }
        de: { label: Öl oder Balsam, for: "reinigungsöl, reinigungsbalsam, balm" }
        fr: { label: Huile ou baume, for: "huile démaquillante, huile nettoyante, baume" }
        es: { label: Aceite o bálsamo, for: "aceite limpiador, aceite desmaquillante, bálsamo" }
        pt: { label: Óleo ou balm, for: "óleo de limpeza, cleansing oil, balm, bálsamo" }
      milk:
        en: { label: Cream or milk, for: "cream cleanser, cleansing cream, creamy, cleansing milk, milk cleanser, milky, cleansing lotion" }
        de: { label: Creme oder Milch, for: "reinigungsmilch, reinigungscreme, cremig*" }
        fr: { label: Crème ou lait, for: "lait, crème nettoyante, crémeu*" }
        es: { label: Crema o leche, for: "leche limpiadora, crema limpiadora, cremos*" }
        pt: { label: Creme ou leite, for: "leite de limpeza, creme de limpeza, cremos*" }
      water:
        en: { label: Micellar water or wipes, for: "micellar, cleansing water, cleansing wipes, face wipes, makeup wipes, towelette, no rinse" }
        de: { label: Mizellenwasser oder Tücher, for: "mizellen*, reinigungstücher, reinigungswasser" }
        fr: { label: Eau micellaire ou lingettes, for: "micellaire, lingette, sans rinçage" }
        es: { label: Agua micelar o toallitas, for: "micelar, toallita, sin aclarado" }
        pt: { label: Água micelar ou lenços, for: "micelar, lenço, sem enxágue" }
      scrub:
        en: { label: Scrub or powder, for: "scrub, grains, beads, polish, cleansing powder, powder cleanser, enzyme powder", likely: "powder" }
        de: { label: Peeling oder Puder, for: "peeling, puder, pulver" }
        fr: { label: Gommage ou poudre, for: "gommage, poudre, grains" }
        es: { label: Exfoliante o polvo, for: "exfoliante, polvo, gránulos" }
        pt: { label: Esfoliante ou pó, for: "esfoliante, em pó, grânulos" }
  preferences:
    kind: tick-any
    types: [cleanser, toner, serum, moisturiser, mask, eye-lip, sun]
    text: { en: "What matters to you in a formula?", de: "Was ist Ihnen bei der Rezeptur wichtig?", fr: "Qu'est-ce qui compte pour vous dans une formule ?", es: "¿Qué te importa en una fórmula?", pt: "O que é importante para você na fórmula?" }
    answers:
      fragrance-free:
        en: { label: Fragrance-free, for: "fragrance free, unscented, no fragrance, without fragrance, no added fragrance, perfume free, unfragranced, scent free, no scent, no perfume, free from fragrance, free of fragrance", ignore: "synthetic fragrance free, artificial fragrance free" }
        de: { label: Parfümfrei, for: "parfümfrei*, ohne parfüm, ohne duftstoffe, duftstofffrei*, unparfümiert*, duftneutral*" }
        fr: { label: Sans parfum, for: "sans parfum, non parfumé*, sans odeur, sans fragrance", ignore: "sans parfum de synthèse, sans parfum synthétique" }
        es: { label: Sin perfume, for: "sin perfume, sin fragancia, sin aroma, libre de fragancia, no perfumad*", ignore: "sin fragancias sintéticas" }
        pt: { label: Sem fragrância, for: "sem fragrância, sem perfume, sem cheiro, livre de fragrância", ignore: "sem fragrância sintética" }
      vegan:
        en: { label: Vegan, for: "vegan, no animal ingredients, no animal derived, without animal ingredients, free from animal", against: "beeswax, lanolin, carmine, tallow, snail mucin, goat milk, propolis", ignore: "synthetic beeswax" }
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
      natural:
        en: { label: Natural or organic, for: "organic, all natural, natural ingredients, naturally derived, natural origin, 100 natural, plant based, ecocert, cosmos certified, soil association, clean beauty" }
        de: { label: Naturkosmetik, for: "naturkosmetik, bio, natürliche inhaltsstoffe, natürlichen ursprungs, natrue, ecocert, bdih" }
        fr: { label: Naturelle ou bio, for: "bio, biologique, origine naturelle, ingrédients naturels, cosmébio, ecocert" }
        es: { label: Natural o ecológica, for: "ecológic*, orgánic*, bio, origen natural, ingredientes naturales, cosmética natural, ecocert" }
        pt: { label: Natural ou orgânica, for: "orgânic*, origem natural, ingredientes naturais, cosmético natural, 100 natural, ecocert" }
      non-comedogenic:
        en: { label: Won't clog pores, for: "non comedogenic, noncomedogenic, won't clog, not clog, doesn't clog, without clogging, non pore clogging, acne safe, non acnegenic" }
        de: { label: Nicht komedogen, for: "nicht komedogen*, non comedogenic, verstopft die poren nicht, ohne die poren zu verstopfen" }
        fr: { label: Non comédogène, for: "non comédogène, n'obstrue pas les pores, sans obstruer les pores, ne bouche pas les pores" }
        es: { label: No comedogénica, for: "no comedogénic*, no obstruye los poros, sin obstruir los poros, no tapa los poros" }
        pt: { label: Não comedogênica, for: "não comedogênic*, não obstrui os poros, sem obstruir os poros, não entope os poros" }
      tested:
        en: { label: Dermatologically tested, for: "dermatologically tested, dermatologist tested, dermatologist approved, dermatologist recommended, dermatologically approved, tested by dermatologists", likely: "clinically tested" }
        de: { label: Dermatologisch getestet, for: "dermatologisch getestet, dermatologisch bestätigt, dermatologisch geprüft, dermatest, klinisch getestet" }
        fr: { label: Testée dermatologiquement, for: "contrôle dermatologique, testé* dermatologiquement, dermatologiquement testé*, cliniquement testé*" }
        es: { label: Testada dermatológicamente, for: "dermatológicamente, control dermatológico, probad* por dermatólogos, clínicamente probad*" }
        pt: { label: Testada dermatologicamente, for: "dermatologicamente, testad* por dermatologistas, aprovad* por dermatologistas, clinicamente testad*" }
  texture:
    kind: pick-one
    ordered: true
    types: [moisturiser, serum, sun, eye-lip]
    text: { en: "How do you like it to feel on your skin?", de: "Wie soll sich die Pflege anfühlen?", fr: "Quelle texture préférez-vous ?", es: "¿Qué textura prefieres?", pt: "Qual textura você prefere?" }
    answers:
      light:
        en: { label: Light & fresh, for: "lightweight, light weight, weightless, light texture, gel, water based, watery, fluid, oil free, fast absorbing, absorbs quickly, non greasy, dry touch" }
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
        en: { label: Rich & nourishing, for: "rich cream, rich texture, rich formula, rich moisturi*, ultra rich, extra rich, thick, balm, buttery, ointment, occlusive, deeply nourishing, heavy cream", ignore: "thick layer" }
        de: { label: Reichhaltig & nährend, for: "reichhaltig*, balsam, salbe, intensiv nährend*, cold cream" }
        fr: { label: Riche et nourrissante, for: "texture riche, crème riche, baume, onctueu*, cold cream, nutrition intense" }
        es: { label: Rica y nutritiva, for: "textura rica, crema rica, bálsamo, untuos*, densa, nutrición intensa" }
        pt: { label: Rica e nutritiva, for: "textura rica, creme rico, bálsamo, balm, encorpad*, densa, nutrição intensa" }
  time:
    kind: pick-one
    types: [moisturiser, serum, mask, eye-lip]
    text: { en: "When will you use it?", de: "Wann möchten Sie die Pflege anwenden?", fr: "À quel moment l'utiliserez-vous ?", es: "¿Cuándo lo vas a usar?", pt: "Quando você vai usar?" }
    answers:
      day:
        en: { label: In the morning, for: "day cream, daytime, morning, day moisturi*, under makeup, under make up, spf*, am routine" }
        de: { label: Morgens, for: "tagescreme, tagespflege, morgens, tagsüber, unter make up, lsf*" }
        fr: { label: Le matin, for: "crème de jour, soin de jour, matin, base de maquillage, spf*" }
        es: { label: Por la mañana, for: "crema de día, mañana, uso diurno, bajo el maquillaje, spf*" }
        pt: { label: De manhã, for: "diurno, manhã, durante o dia, antes da maquiagem, fps*" }
      night:
        en: { label: At night, for: "night, overnight, nighttime, nightly, evening, bedtime, before bed, while you sleep, sleeping mask, pm routine" }
        de: { label: Abends, for: "nachtcreme, nachtpflege, nachtserum, abends, über nacht, schlafengehen" }
        fr: { label: Le soir, for: "nuit, soir, nocturne, au coucher, pendant le sommeil" }
        es: { label: Por la noche, for: "noche, nocturn*, antes de dormir, mientras duermes" }
        pt: { label: À noite, for: "noite, noturn*, antes de dormir, enquanto você dorme" }
      both:
        en: { label: Morning and night, for: "morning and night, morning and evening, day and night, day or night, am and pm, am pm, twice daily, twice a day" }
        de: { label: Morgens und abends, for: "morgens und abends, tag und nacht, zweimal täglich, 24h pflege" }
        fr: { label: Matin et soir, for: "matin et soir, jour et nuit, deux fois par jour, matin et ou soir" }
        es: { label: Mañana y noche, for: "mañana y noche, día y noche, dos veces al día, mañana y por la noche" }
        pt: { label: Manhã e noite, for: "manhã e à noite, manhã e noite, dia e noite, duas vezes ao dia" }

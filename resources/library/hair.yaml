# Hair care, styling, colour and tools.
name: { en: Hair care, de: Haarpflege, fr: Soins des cheveux, es: Cuidado del cabello, pt: Cuidados com o cabelo }
about:
  en: "hair, haircare, scalp, curls, frizz, frizzy, split ends, shampoo, dandruff, hair type, blow dry, detangl*, keratin, leave in, hairstyle, flyaways, wash day"
  de: "haar, haare, haarpflege, kopfhaut, locken, frizz, spliss, shampoo, haartyp*, kämmbarkeit, frisur"
  fr: "cheveux, cuir chevelu, capillaire, frisottis, shampoing, shampooing, pellicules, chevelure, coiffage, démêl*"
  es: "cabello, cuero cabelludo, capilar, rizos, encrespamiento, champú, caspa, melena, puntas abiertas, peinado"
  pt: "cabelo, couro cabeludo, capilar, cachos, frizz, shampoo, caspa, pontas duplas, cacheado, penteado"
types:
  shampoo:
    en: { label: Shampoo, for: "shampoo, shampoo bar, dry shampoo, co wash, cowash, hair cleanser, hair wash, scalp cleanser, cleansing conditioner, cleansing hair cream, scalp wash, hair soap" }
    de: { label: Shampoo, for: "shampoo, *shampoo, haarseife, haarwäsche, co wash, shampoos, haarwaschmittel" }
    fr: { label: Shampoings, for: "shampoing, shampooing, co wash, crème lavante cheveux, bain capillaire, shampoing solide, shampoing sec" }
    es: { label: Champús, for: "champú, champúes, shampoo, co wash, limpiador capilar, champú sólido, champú en seco, shampoo sólido" }
    pt: { label: Shampoos, for: "shampoo, xampu, co wash, low poo, higienizador capilar, champô, champôs, shampoo sólido" }
  conditioner:
    en: { label: Conditioner, for: "conditioner, leave in, leave in conditioner, detangler, detangling spray, hair rinse, conditioning spray, hair milk, conditioner bar, cream rinse, detangling milk, conditioning mist", ignore: "air conditioner" }
    de: { label: Spülung & Leave-in, for: "conditioner, haarspülung, pflegespülung, spülung, leave in, sprühkur, haarbalsam, haarmilch, entwirrungsspray" }
    fr: { label: Après-shampoings, for: "après shampoing, après shampooing, démêlant, soin sans rinçage, leave in, lait capillaire, baume démêlant, conditionneur, revitalisant" }
    es: { label: Acondicionadores, for: "acondicionador, acondicionadores, desenredante, leave in, bálsamo capilar, crema de enjuague, enjuague capilar, suavizante de pelo, bálsamo para el cabello" }
    pt: { label: Condicionadores, for: "condicionador, condicionadores, leave in, desembaraçante, creme sem enxágue, amaciador de cabelo, creme rinse, leite capilar" }
  treatment:
    en: { label: Masks & treatments, for: "hair mask, hair masque, deep conditioner, hair treatment, hair oil, hair serum, scalp serum, scalp treatment, scalp scrub, scalp oil, hair tonic, bond builder, hair butter, hair growth serum, hair growth oil, keratin treatment, protein treatment, repair mask, scalp mask, scalp tonic, scalp exfoliator, hair elixir, hair ampoules, hair balm, split end serum, pre shampoo, bond repair treatment, hair loss treatment, minoxidil, hair relaxer, perm kit, hair fibres, hair fibers" }
    de: { label: Kuren & Öle, for: "haarmaske*, haarkur*, haaröl, haarserum, kopfhautserum, kopfhautpeeling, haarwasser, spitzenfluid, haartonikum, haarpflegeöl, kopfhautpflege, kopfhautöl, haarampullen, intensivkur, streuhaar" }
    fr: { label: Masques et soins, for: "masque capillaire, masque cheveux, huile capillaire, huile cheveux, sérum capillaire, sérum cheveux, soin capillaire, lotion capillaire, gommage cuir chevelu, masque pour cheveux, huile pour cheveux, bain d'huile, traitement antichute, lissage brésilien, défrisant" }
    es: { label: Mascarillas y tratamientos, for: "mascarilla capilar, mascarilla para el cabello, mascarilla de pelo, aceite capilar, sérum capilar, tratamiento capilar, tónico capilar, ampollas capilares, loción anticaída, mascarilla para cabello, máscara capilar, aceite para el cabello, aceite para cabello, baño de crema, ampolleta capilar, crema de tratamiento, alisado de keratina" }
    pt: { label: Máscaras e tratamentos, for: "máscara capilar, máscara de tratamento, máscara de hidratação, máscara de nutrição, máscara de reconstrução, creme de tratamento, óleo capilar, sérum capilar, tônico capilar, ampola capilar, reparador de pontas, progressiva, máscara de cabelo, óleo de cabelo, sérum de cabelo, esfoliante capilar, acidificante capilar, tônico antiqueda, botox capilar, alisante" }
  styling:
    en: { label: Styling, for: "hairspray, hair spray, hair gel, styling gel, curl gel, curl cream, styling cream, hair cream, hair mousse, styling mousse, curl mousse, styling foam, pomade, hair wax, hair clay, styling clay, styling paste, matte paste, texture spray, texturizing spray, sea salt spray, heat protectant, heat protection spray, edge control, curl activator, texture powder, hair styling, hair paste, hair putty, hair powder, styling wax, styling powder, styling spray, styling lotion, finishing spray, shine spray, volumising spray, volumizing spray, root lift spray, blow dry cream, blow dry spray, curl custard, curl jelly, curl foam, curl spray, grooming cream, wax stick" }
    de: { label: Styling, for: "haarspray, haargel, haarwachs, schaumfestiger, haarschaum, pomade, stylingcreme, lockencreme, hitzeschutzspray, salzspray, haarpuder, haarstyling, haarlack, haarpaste, haarcreme, stylinggel, föhnlotion, glanzspray, volumenpuder, lockenspray" }
    fr: { label: Coiffants, for: "laque cheveux, coiffant, gel coiffant, cire coiffante, mousse coiffante, crème coiffante, pâte coiffante, crème boucles, spray texturisant, thermoprotecteur, spray fixant, gel cheveux, cire cheveux, argile coiffante, poudre coiffante, spray coiffant, activateur de boucles, gelée boucles" }
    es: { label: Peinado, for: "laca para el cabello, gomina, gel fijador, cera para el pelo, cera de peinado, espuma de peinado, crema de peinar, crema para peinar, activador de rizos, protector térmico, gel para el cabello, gel para cabello, cera para cabello, fijador para cabello, spray fijador, mousse para cabello, pomada para cabello, definidor de rizos, termoprotector, spray de peinado, spray texturizante, crema para rizos, crema de peinado, mousse para rizos" }
    pt: { label: Finalizadores, for: "finalizador, finalizadores, creme de pentear, creme para pentear, ativador de cachos, gelatina capilar, gel fixador, pomada modeladora, spray fixador, protetor térmico, mousse modeladora, laca de cabelo, gel de cabelo, cera de cabelo, cera modeladora, espuma modeladora, pasta modeladora, defrizante, pomada capilar" }
  colour:
    en: { label: Hair colour, for: "hair dye, hair color, hair colour, hair bleach, hair toner, root touch up, root concealer, hair gloss, henna, color depositing, colour depositing, hair lightener, permanent colour, permanent color, semi permanent colour, semi permanent color, hair tint, hair chalk, bleach powder, lightening powder, cream developer, colour remover, color remover, colour mask, color mask, beard dye" }
    de: { label: Haarfarbe, for: "haarfarbe*, haartönung, coloration, blondierung, pflanzenhaarfarbe, ansatzspray, henna, tönung, intensivtönung, blondierpulver, entwicklerlotion, farbmaske, haarkreide" }
    fr: { label: Coloration, for: "coloration, teinture cheveux, décoloration, henné, retouche racines, soin repigmentant, oxydant, poudre décolorante, coloration végétale, masque repigmentant" }
    es: { label: Coloración, for: "tinte de pelo, tinte capilar, tinte permanente, coloración, decolorante, henna, retoca raíces, baño de color, tinte para cabello, tinte para el cabello, tintura para cabello, matizador, oxidante en crema, oxigenada, polvo decolorante" }
    pt: { label: Coloração, for: "coloração, tinta de cabelo, tintura de cabelo, tonalizante, descolorante, água oxigenada, henna, retoque de raiz, tinta para cabelo, matizador, pó descolorante, oxidante, máscara tonalizante" }
  electrical:
    en: { label: Dryers & stylers, for: "hair dryer, hairdryer, blow dryer, straightener, flat iron, curling iron, curling wand, curling tong, hair curler, hot brush, air styler, hair waver, hot rollers, hair diffuser, blowdryer, hood dryer, dryer brush, hot air brush, straightening brush, hot comb, hair crimper, heated rollers, multi styler, hair clipper, hair trimmer" }
    de: { label: Föhne & Styler, for: "haartrockner, föhn, glätteisen, lockenstab, warmluftbürste, glättbürste, welleneisen, haarglätter, haarschneider, haarschneidemaschine, kreppeisen, föhnbürste, multistyler" }
    fr: { label: Appareils coiffants, for: "sèche cheveux, lisseur, fer à lisser, fer à boucler, boucleur, brosse soufflante, brosse lissante, tondeuse cheveux, fer à friser, fer à gaufrer, brosse chauffante" }
    es: { label: Secadores y planchas, for: "secador de pelo, plancha de pelo, plancha alisadora, rizador, tenacilla, cepillo secador, cepillo alisador, secadora de cabello, secador de cabello, plancha para cabello, plancha de cabello, planchita, alaciadora, rizadora, buclera, cortapelos, cortadora de cabello" }
    pt: { label: Secadores e chapinhas, for: "secador de cabelo, chapinha, prancha alisadora, modelador de cachos, babyliss, escova secadora, escova rotativa, prancha de cabelo, alisador de cabelo, escova alisadora, ferro de frisar, máquina de cortar cabelo" }
  accessories:
    en: { label: Brushes & accessories, for: "hairbrush, hair brush, paddle brush, detangling brush, comb, scalp massager, hair towel, hair clip, claw clip, scrunchie, hair tie, satin bonnet, shower cap, round brush, bristle brush, scalp brush, hair pick, hair pins, hairpin, bobby pins, hair grips, hair slide, barrette, hair bow, hair band, hairband, headband, hair elastics, hair bobbles, hair net, hair turban, silk bonnet, durag, hair rollers, heatless curler, hairdressing scissors, thinning shears, tint brush", ignore: "hairpin legs" }
    de: { label: Bürsten & Zubehör, for: "haarbürste*, kamm, rundbürste, haargummi, haarklammer, haarspange, haarturban, haarreif, haarband, haarnadel*, haarklemme*, haarschmuck, haargummis, lockenwickler, kämme, stielkamm, duschhaube, haarschere" }
    fr: { label: Brosses et accessoires, for: "brosse à cheveux, brosse démêlante, peigne, chouchou, pince à cheveux, barrette, bonnet en satin, brosse ronde, brosse plate, serre tête, élastique cheveux, épingle à cheveux, bigoudis, bonnet de douche, ciseaux de coiffure" }
    es: { label: Cepillos y accesorios, for: "cepillo de pelo, cepillo desenredante, peine, coletero, pinza de pelo, horquillas, gorro de satén, cepillo para cabello, cepillo redondo, peineta, peinilla, diadema, vincha, cintillo, pasador de pelo, liga para cabello, goma de pelo, hebilla de pelo, gorro de ducha, tijeras de peluquería" }
    pt: { label: Escovas e acessórios, for: "escova de cabelo, pente, touca de cetim, presilha, elástico de cabelo, piranha de cabelo, escova raquete, escova térmica, tiara, bandolete, grampo de cabelo, gancho de cabelo, xuxinha, laço de cabelo, faixa de cabelo, touca de banho, tesoura de cabeleireiro" }
  extensions:
    en: { label: Wigs & extensions, for: "hair extensions, wig, clip in extensions, tape in extensions, hair weft, hair bundles, braiding hair, lace front, lace closure, hair topper, hairpiece, toupee, clip in ponytail" }
    de: { label: Perücken & Extensions, for: "perücke, perücken, *perücke, extensions, haarverlängerung, haarteil, haartresse*, toupet" }
    fr: { label: Perruques & extensions, for: "perruque, extensions de cheveux, extensions à clips, tissage brésilien, postiche, mèches à tresser" }
    es: { label: Pelucas y extensiones, for: "peluca, extensiones de cabello, extensiones de pelo, postizo, coleta postiza, prótesis capilar" }
    pt: { label: Perucas e apliques, for: "peruca, aplique de cabelo, mega hair, extensões de cabelo, prótese capilar, cabelo para trança" }
questions:
  hair-type:
    kind: pick-one
    ordered: true
    types: [shampoo, conditioner, treatment, styling, electrical, accessories]
    text: { en: "What is your hair like naturally?", de: "Wie ist Ihr Haar von Natur aus?", fr: "Comment sont vos cheveux au naturel ?", es: "¿Cómo es tu pelo al natural?", pt: "Como é o seu cabelo natural?" }
    all: { en: "all hair types, any hair type, every hair type, all hair textures, all types of hair", de: "alle haartypen, jeden haartyp, jedes haar", fr: "tous types de cheveux, tous les types de cheveux, tout type de cheveux", es: "todo tipo de cabello, todo tipo de pelo, todos los tipos de cabello", pt: "todos os tipos de cabelo, todo tipo de cabelo, todas as curvaturas" }
    answers:
      straight:
        en: { label: Straight hair, for: "type 1, 1a, 1b, 1c, straight hair, naturally straight, poker straight, straight", ignore: "straight from, straight away, straight after, straight onto, straight out, straight into, straight to the, straight to your, straight to damp, straight to dry, straight on, straight up, straight line, straight razor" }
        de: { label: Glattes Haar, for: "glatt* haar*, haar* ist glatt, haare sind glatt, 1a, 1b, 1c, typ 1" }
        fr: { label: Cheveux raides, for: "raides, cheveux lisses, 1a, 1b, 1c, cheveux raides, type 1" }
        es: { label: Pelo liso, for: "pelo liso, cabello liso, lacio, 1a, 1b, 1c, tipo 1, pelo lacio" }
        pt: { label: Cabelo liso, for: "cabelo liso, fios lisos, é liso, 1a, 1b, 1c, cabelos lisos, tipo 1" }
      wavy:
        en: { label: Wavy hair, for: "wavy, wavies, type 2, 2a, 2b, 2c, loose curls, natural waves, your waves, my waves, waves and curls, curls and waves", likely: "waves" }
        de: { label: Welliges Haar, for: "wellig*, gewellt*, naturwelle*, 2a, 2b, 2c, natürliche wellen, typ 2", likely: "wellen" }
        fr: { label: Cheveux ondulés, for: "ondulé*, wavy, 2a, 2b, 2c, ondulations naturelles, type 2", likely: "ondulations" }
        es: { label: Pelo ondulado, for: "ondulad*, 2a, 2b, 2c, ondas naturales, tipo 2", likely: "ondas" }
        pt: { label: Cabelo ondulado, for: "ondulad*, 2a, 2b, 2c, 2abc, ondas naturais, tipo 2", likely: "ondas" }
      curly:
        en: { label: Curly hair, for: "curly, curlies, ringlets, spirals, type 3, 3a, 3b, 3c, cgm, permed, curls", likely: "curl", ignore: "create curls, creates curls, creating curls, curl your, curl or straighten, straighten or curl, straighten and curl, heatless curls" }
        de: { label: Lockiges Haar, for: "lockig*, locken, naturlocken, curly, lockenpflege, 3a, 3b, 3c, typ 3, korkenzieher*, dauerwell*" }
        fr: { label: Cheveux bouclés, for: "bouclé*, frisés, curly, 3a, 3b, 3c, boucles naturelles, vos boucles, type 3, permanenté*" }
        es: { label: Pelo rizado, for: "rizad*, rizos, curly, rulos, 3a, 3b, 3c, chinos, crespo, tipo 3, enrulad*" }
        pt: { label: Cabelo cacheado, for: "cachead*, cachos, encaracolad*, 3a, 3b, 3c, 3abc, caracóis, tipo 3" }
      coily:
        en: { label: Coily or afro hair, for: "coily, coils, kinky, afro, type 4, 4a, 4b, 4c, tight curls, textured hair, locs, twist out", likely: "kinks" }
        de: { label: Krauses Haar, for: "kraus*, afro*, coily, 4a, 4b, 4c, typ 4, locs" }
        fr: { label: Cheveux crépus, for: "crépu*, afro, cheveux texturés, locks, 4a, 4b, 4c, type 4, frisés à crépus" }
        es: { label: Pelo afro, for: "afro, muy rizado, rizo cerrado, 4a, 4b, 4c, tipo 4, afrorizad*, rastas" }
        pt: { label: Cabelo crespo, for: "cresp*, afro, black power, 4a, 4b, 4c, 4abc, tipo 4, dreads, carapinha" }
  colour-goal:
    kind: pick-one
    types: [colour]
    text: { en: "What would you like your colour to do?", de: "Was möchten Sie mit der Farbe erreichen?", fr: "Qu'attendez-vous de votre coloration ?", es: "¿Qué quieres conseguir con el color?", pt: "O que você quer com a coloração?" }
    answers:
      grey:
        en: { label: Cover greys, for: "grey coverage, gray coverage, cover* grey, cover* gray, grey hair, gray hair, root touch up, regrowth, white hair" }
        de: { label: Grau abdecken, for: "grauabdeckung, grauhaarabdeckung, graue haare, graues haar, ansatz kaschier*" }
        fr: { label: Couvrir les cheveux blancs, for: "cheveux blancs, cheveux gris, retouche racines" }
        es: { label: Cubrir canas, for: "canas, cabello blanco, retoca raíces" }
        pt: { label: Cobrir os brancos, for: "fios brancos, cabelos brancos, grisalho, cobertura dos brancos, retoque de raiz" }
      lighten:
        en: { label: Go lighter, for: "bleach, lightener, lightening, high lift, highlights, balayage, go blonde, levels of lift" }
        de: { label: Aufhellen, for: "blondier*, aufhell*, strähnchen, balayage" }
        fr: { label: Éclaircir, for: "décolor*, éclairci*, balayage, mèches" }
        es: { label: Aclarar, for: "decolor*, aclara*, mechas, balayage" }
        pt: { label: Clarear, for: "descolor*, clarea*, mechas, luzes" }
      refresh:
        en: { label: Refresh my shade, for: "gloss, glaze, toner, toning, color depositing, colour depositing, refresh*, demi permanent, tone on tone" }
        de: { label: Farbe auffrischen, for: "auffrisch*, farbauffrisch*, tönung, glossing, farbmaske" }
        fr: { label: Raviver ma couleur, for: "raviv*, repigment*, ton sur ton, gloss, patine" }
        es: { label: Reavivar mi tono, for: "reaviv*, baño de color, tono sobre tono, matiz*, gloss" }
        pt: { label: Realçar meu tom, for: "tonaliz*, banho de brilho, reaviv*, matiz*, tom sobre tom" }
      bold:
        en: { label: Try something bold, for: "vivid, neon, pastel, bold color, bold colour, fantasy, pink hair, blue hair, purple hair, green hair, hot pink, electric blue, vivid colo*", likely: "pink, blue, purple, green" }
        de: { label: Knallige Farbe wagen, for: "neon*, pastell*, knallig*, direktzieh*, pinke haare, blaue haare, lila haare" }
        fr: { label: Oser une couleur vive, for: "fluo, pastel, couleur vive, flashy, cheveux bleus, cheveux roses, cheveux violets" }
        es: { label: Probar un color atrevido, for: "fantasía, neón, pastel, pelo rosa, pelo azul, cabello morado" }
        pt: { label: Ousar na cor, for: "fantasia, neon, pastel, cabelo rosa, cabelo azul, cabelo roxo" }
  job:
    kind: tick-any
    broad: true
    text: { en: "What should it do for you?", de: "Was soll es für Sie tun?", fr: "Qu'en attendez-vous ?", es: "¿Qué quieres que haga por ti?", pt: "O que ele deve fazer por você?" }
    answers:
      wash:
        en: { label: Wash my hair, for: "shampoo, cleanses, lather*, suds, co wash, hair feels clean", ignore: "dry shampoo, after shampoo, after shampooing" }
        de: { label: Haare waschen, for: "shampoo, haarseife, reinigt, schäumt, haarwäsche" }
        fr: { label: Laver mes cheveux, for: "shampoing, shampooing, nettoie, mousse généreuse, lave en douceur", ignore: "après shampoing, après shampooing, shampoing sec, après le shampoing" }
        es: { label: Lavarme el pelo, for: "champú, shampoo, limpia, espuma abundante", ignore: "champú en seco, después del champú" }
        pt: { label: Lavar o cabelo, for: "shampoo, xampu, limpa, champô, espuma cremosa", ignore: "shampoo a seco, após o shampoo" }
      soften:
        en: { label: Soften after washing, for: "conditioner, leave in, cream rinse, leaves my hair soft", likely: "silky soft" }
        de: { label: Nach der Wäsche pflegen, for: "spülung, conditioner, leave in, entwirr*, kämmbarkeit" }
        fr: { label: Adoucir après lavage, for: "après shampoing, après shampooing, sans rinçage, démêlant" }
        es: { label: Suavizar tras el lavado, for: "acondicionador, sin aclarado, leave in, desenred*, crema de enjuague" }
        pt: { label: Amaciar após lavar, for: "condicionador, leave in, creme de pentear, amaciador, desembaraç*" }
      treat:
        en: { label: Give a deep treatment, for: "hair mask, masque, deep condition*, hair oil, scalp serum, overnight treatment, weekly treatment, hot oil" }
        de: { label: Intensiv pflegen, for: "haarmaske, haarkur, haaröl, intensivpflege" }
        fr: { label: Soigner en profondeur, for: "masque, huile capillaire, soin profond, bain d'huile" }
        es: { label: Tratar a fondo, for: "mascarilla, aceite capilar, tratamiento intensivo, ampolla" }
        pt: { label: Tratar a fundo, for: "máscara, óleo capilar, ampola, umectação" }
      hold:
        en: { label: Hold my style, for: "hairspray, hair spray, styling gel, pomade, mousse, hair wax, styling paste, holds my", likely: "stays in place" }
        de: { label: Die Frisur halten, for: "haarspray, haargel, haarwachs, pomade, schaumfestiger, stylingpaste, starker halt" }
        fr: { label: Fixer ma coiffure, for: "laque, gel coiffant, cire, mousse coiffante, pâte coiffante, fixation" }
        es: { label: Fijar el peinado, for: "laca, gomina, cera, fijador, gel fijador, fijación" }
        pt: { label: Fixar o penteado, for: "fixador, pomada, cera, gel modelador, laca, fixação" }
      refresh:
        en: { label: Refresh between washes, for: "dry shampoo, between washes, second day hair, day two hair, skip a wash, refresher spray" }
        de: { label: Zwischendurch auffrischen, for: "trockenshampoo, zwischen den haarwäschen" }
        fr: { label: Espacer les lavages, for: "shampoing sec, shampooing sec, entre deux lavages" }
        es: { label: Refrescar entre lavados, for: "champú en seco, entre lavados" }
        pt: { label: Renovar entre lavagens, for: "shampoo a seco, entre lavagens, day after" }
      heat:
        en: { label: "Dry, curl or straighten", for: "hair dryer, hairdryer, hair straightener, curling wand, hot brush, heatless curl*, heat settings, ceramic plates" }
        de: { label: "Föhnen, locken, glätten", for: "haartrockner, glätteisen, lockenstab, warmluftbürste" }
        fr: { label: "Sécher, boucler, lisser", for: "sèche cheveux, lisseur, boucleur, brosse soufflante" }
        es: { label: "Secar, rizar o alisar", for: "secador de pelo, plancha de pelo, rizador" }
        pt: { label: "Secar, cachear ou alisar", for: "secador de cabelo, prancha, modelador de cachos" }
      colour:
        en: { label: Change my colour, for: "hair dye, permanent color, permanent colour, semi permanent, root touch up, box dye, cream developer", likely: "developer" }
        de: { label: Die Farbe ändern, for: "haarfarbe, coloration, tönung, blondierung" }
        fr: { label: Changer de couleur, for: "coloration permanente, teinture, semi permanente, décoloration" }
        es: { label: Cambiar de color, for: "tinte, coloración permanente, decolorante" }
        pt: { label: Mudar a cor, for: "tintura, coloração permanente, tonalizante, descolorante" }
      tie:
        en: { label: Brush or tie it, for: "hairbrush, hair brush, bristles, scrunchie, hair tie, claw clip, headband" }
        de: { label: Bürsten oder binden, for: "haarbürste, haargummi, haarspange, scrunchie" }
        fr: { label: Brosser ou attacher, for: "brosse à cheveux, chouchou, barrette, serre tête" }
        es: { label: Cepillar o recoger, for: "cepillo, coletero, diadema, horquilla" }
        pt: { label: Escovar ou prender, for: "escova de cabelo, presilha, tiara, scrunchie" }
  hold:
    kind: pick-one
    ordered: true
    types: [styling]
    text: { en: "How much hold do you want?", de: "Wie viel Halt wünschen Sie sich?", fr: "Quelle tenue recherchez-vous ?", es: "¿Cuánta fijación quieres?", pt: "Quanta fixação você quer?" }
    answers:
      light:
        en: { label: Light hold, for: "light hold, soft hold, low hold, gentle hold, natural hold, touchable hold, loose hold, natural movement" }
        de: { label: Leichter Halt, for: "leicht* halt, natürlich* halt, sanft* halt, light hold" }
        fr: { label: Tenue légère, for: "tenue légère, fixation légère, tenue naturelle, fixation souple, tenue souple" }
        es: { label: Fijación suave, for: "fijación suave, fijación ligera, fijación natural, fijación baja" }
        pt: { label: Fixação leve, for: "fixação leve, leve fixação, fixação suave, fixação natural" }
      medium:
        en: { label: Medium hold, for: "medium hold, flexible hold, moderate hold, pliable, reworkable, workable hold, brushable" }
        de: { label: Mittlerer Halt, for: "mittler* halt, mittelstark*, flexib* halt, medium hold, remodellierbar*" }
        fr: { label: Tenue moyenne, for: "tenue moyenne, fixation moyenne, tenue flexible, fixation flexible, remodelable" }
        es: { label: Fijación media, for: "fijación media, fijación flexible, fijación moderada, remoldeable" }
        pt: { label: Fixação média, for: "fixação média, média fixação, fixação flexível, fixação moderada" }
      strong:
        en: { label: Strong hold, for: "strong hold, firm hold, high hold, extra hold, maximum hold, max hold, extreme hold, super hold, ultra hold, hard hold, all day hold" }
        de: { label: Starker Halt, for: "stark* halt, extra stark*, ultra stark*, extrem* halt, maximal* halt, strong hold" }
        fr: { label: Tenue forte, for: "tenue forte, fixation forte, extra forte, fixation extrême, tenue extrême" }
        es: { label: Fijación fuerte, for: "fijación fuerte, extrafuerte, extra fuerte, fijación extrema, alta fijación, máxima fijación" }
        pt: { label: Fixação forte, for: "fixação forte, alta fixação, extraforte, extra forte, fixação extrema, mega fixação" }
  concerns:
    kind: tick-any
    concerns: true
    types: [shampoo, conditioner, treatment, styling, electrical, accessories]
    text: { en: "What would you like help with?", de: "Was möchten Sie verbessern?", fr: "Quelles sont vos préoccupations ?", es: "¿Qué te gustaría mejorar?", pt: "O que você quer melhorar?" }
    answers:
      dryness:
        en: { label: Dryness, for: "dry hair, dry ends, dry curls, dry damaged, dry brittle, is dry, very dry, dryness, dehydrated, hydrat*, moistur*, parched, straw like, dry and damaged, dry and brittle, dry and frizzy, dry and dull, deeply nourish*", likely: "dry and, nourish*", ignore: "blow dry, towel dry, air dry, dry shampoo, damp or dry hair, wet or dry hair, on dry hair, apply to dry hair, onto dry hair, wet and dry hair" }
        de: { label: Trockenheit, for: "trockenes haar, trockene haare, trockene spitzen, trockenheit, feuchtigkeit*, spröde*, strohig*, nährend*", ignore: "ins trockene haar" }
        fr: { label: Sécheresse, for: "cheveux secs, pointes sèches, sécheresse, déshydraté*, hydrat*, nourri*, nutrition, rêches", ignore: "sur cheveux secs" }
        es: { label: Sequedad, for: "cabello seco, pelo seco, puntas secas, sequedad, resec*, deshidratad*, hidrat*, nutrición, nutritiv*", ignore: "sobre el cabello seco, sobre cabello seco" }
        pt: { label: Ressecamento, for: "ressec*, cabelos secos, pontas secas, desidratad*, hidrat*, umectação, nutrição, nutritiv*", ignore: "no cabelo seco, nos cabelos secos" }
      damage:
        en: { label: Damage & breakage, for: "damaged, breakage, split ends, brittle, repair*, strengthen*, bond building, bond builder, reconstruct*, overprocessed, over processed, weak hair, snapping, fried hair, keratin repair", likely: "fried, keratin" }
        de: { label: Haarbruch & Spliss, for: "strapaziert*, geschädigt*, haarbruch, spliss, brüchig*, repair, reparier*, kaputt*" }
        fr: { label: Casse et fourches, for: "abîmés, casse, cassants, fourches, fourchues, répar*, fragilisés, reconstruct*" }
        es: { label: Daño y rotura, for: "dañad*, rotura, quebradiz*, puntas abiertas, repara*, maltratad*, reconstru*" }
        pt: { label: Danos e quebra, for: "danificad*, quebra, quebradiç*, pontas duplas, repara*, reconstru*, corte químico, antiquebra" }
      frizz:
        en: { label: Frizz, for: "frizz*, antifrizz, flyaway, fly away, unruly, smoothing, tame, taming, poofy, unmanageable, anti humidity, humidity resistant, humidity protection, against humidity, anti static, reduces static", likely: "humidity, sleek, static" }
        de: { label: Frizz, for: "frizz*, antifrizz, widerspenstig*, fliegende haare, glättend*, bändig*" }
        fr: { label: Frisottis, for: "frisottis, frizz, indisciplinés, disciplin*, lissant*, rebelles, anti humidité" }
        es: { label: Encrespamiento, for: "encresp*, antiencrespamiento, frizz, antifrizz, rebelde, disciplin*, antihumedad, esponjad*, friz" }
        pt: { label: Frizz, for: "frizz, antifrizz, arrepiad*, rebelde, disciplin*, alinhamento, antiumidade" }
      volume:
        en: { label: Lack of volume, for: "volume, volumis*, volumiz*, flat hair, limp, lifeless, root lift, fullness, fuller, thickening, adds body, falls flat", ignore: "reduce volume, volume control, 10 volume, 20 volume, 30 volume, net volume, volume ml, 40 volume" }
        de: { label: Fehlendes Volumen, for: "volumen*, platt*, kraftlos*, fülle, schlaff*, verdickend*" }
        fr: { label: Manque de volume, for: "volume, volumateur, volumisant*, plats, raplapla, épaississant*, décolle les racines" }
        es: { label: Falta de volumen, for: "volumen, voluminiz*, sin cuerpo, aplastado, da cuerpo, engrosador", ignore: "reduce el volumen, control del volumen" }
        pt: { label: Falta de volume, for: "mais volume, dá volume, dar volume, sem volume, volumão, volumiz*, encorpa*, murcho, engrossador" }
      thinning:
        en: { label: Thinning hair, for: "thinning, hair loss, hair fall, hairfall, hair growth, regrowth, receding, balding, alopecia, falling out, losing hair, densif*, minoxidil, anagain, redensyl, hair shedding, reduces shedding, less shedding, excessive shedding", likely: "shedding", ignore: "thinning shears, thinning scissors, root regrowth" }
        de: { label: Haarausfall, for: "haarausfall, haarwachstum, haarwuchs, schütter*, dünner werdend*, haardichte, geheimratsecken, minoxidil" }
        fr: { label: Chute de cheveux, for: "chute, antichute, perte de cheveux, clairsemés, densifi*, alopécie, calvitie, pousse des cheveux, repousse des cheveux, stimule la pousse" }
        es: { label: Caída, for: "caída, anticaída, crecimiento, alopecia, densific*, pérdida de densidad, se me cae, minoxidil" }
        pt: { label: Queda, for: "queda, antiqueda, crescimento, calvície, alopecia, ralo, caindo, minoxidil" }
      scalp:
        en: { label: Dandruff & itchy scalp, for: "dandruff, flaky scalp, flakes, itchy, itch, itching, itchiness, dry scalp, sensitive scalp, irritated scalp, seborrheic, seborrhoeic, psoriasis, piroctone, pyrithione, ketoconazole", ignore: "no flakes, without flakes, if itching, if itchy" }
        de: { label: Schuppen & Juckreiz, for: "schuppen, antischuppen*, juck*, trockene kopfhaut, empfindliche kopfhaut, gereizte kopfhaut, pirocton*" }
        fr: { label: Pellicules et démangeaisons, for: "pellicules, antipelliculaire, pelliculaire, démange*, cuir chevelu sensible, cuir chevelu irrité, cuir chevelu sec, piroctone" }
        es: { label: Caspa y picor, for: "caspa, anticaspa, picor, picazón, descamación, cuero cabelludo sensible, cuero cabelludo irritado, seborreica" }
        pt: { label: Caspa e coceira, for: "caspa, anticaspa, coceira, descamação, couro cabeludo sensível, couro cabeludo irritado, seborreica" }
      oil:
        en: { label: Oily roots, for: "oily hair, oily scalp, oily roots, greasy hair, greasy roots, gets greasy, gets oily, excess oil, excess sebum, absorbs oil, oil control, clarifying, dry shampoo, removes buildup, removes build up" }
        de: { label: Fettiger Ansatz, for: "fettig* haar*, fettig* ansatz, fettig* kopfhaut, schnell fettend*, talg*, tiefenreinig*, trockenshampoo" }
        fr: { label: Racines grasses, for: "cheveux gras, racines grasses, cuir chevelu gras, excès de sébum, regraiss*, purifiant, clarifiant" }
        es: { label: Raíces grasas, for: "cabello graso, pelo graso, raíces grasas, raíz grasa, exceso de grasa, seborregul*, antigrasa, purificante" }
        pt: { label: Raiz oleosa, for: "oleosidade, cabelo oleoso, raiz oleosa, antioleosidade, antirresíduo, limpeza profunda" }
      colour:
        en: { label: Fading colour, for: "color treated, colour treated, colored hair, coloured hair, dyed, color protect*, colour protect*, color safe, colour safe, color care, colour care, colour fad*, color fad*, prevents fading, from fading", likely: "fading" }
        de: { label: Verblassende Farbe, for: "coloriert*, gefärbt*, farbschutz*, farbglanz, verblass*, getönt*" }
        fr: { label: Couleur qui ternit, for: "cheveux colorés, protection couleur, protège la couleur, éclat de la couleur, prolonge la couleur" }
        es: { label: Pérdida de color, for: "teñid*, cabello coloreado, protección del color, protege el color, prolonga el color" }
        pt: { label: Cor desbotada, for: "cabelos coloridos, tingid*, proteção da cor, protege a cor, desbot*" }
      brassiness:
        en: { label: Yellow or brassy tones, for: "brassy, brassiness, yellow tones, anti yellow, purple shampoo, silver shampoo, violet pigment, blue shampoo, orange tones, banish brass, neutrali* brass, toning shampoo, toning conditioner, toning mask", likely: "brass, toning" }
        de: { label: Gelbstich, for: "gelbstich*, silbershampoo, anti gelb*, orangestich, violett* pigment*" }
        fr: { label: Reflets jaunes, for: "déjauniss*, reflets jaunes, anti jaunissement, shampoing violet, pigments violets" }
        es: { label: Tonos amarillos, for: "matizador*, amarillent*, antiamarillo, champú morado, champú violeta, anaranjados" }
        pt: { label: Fios amarelados, for: "matizador*, desamarel*, amarelad*, shampoo roxo, pigmentos violeta, alaranjad*" }
      dullness:
        en: { label: Dullness, for: "dull, dullness, shine, shiny, glossy, gloss, lustre, luster, glass hair", ignore: "no shine, low shine, shine free, without shine" }
        de: { label: Fehlender Glanz, for: "glanz, glanzlos*, stumpf*, glänzend*, gloss" }
        fr: { label: Manque de brillance, for: "ternes, brillance, brillants, gloss, effet miroir" }
        es: { label: Falta de brillo, for: "brillo, apagado, opaco, brillante, efecto espejo" }
        pt: { label: Falta de brilho, for: "brilho, opaco, opacidade, brilhante, efeito espelhado" }
      tangles:
        en: { label: Tangles, for: "tangle*, detangl*, knots, knotty, matted, easy to comb, combability, great slip, lots of slip, adds slip, amazing slip", likely: "slip" }
        de: { label: Knoten, for: "entwirr*, kämmbar*, knoten, verknot*, verfilz*" }
        fr: { label: Nœuds, for: "démêl*, nœuds, noeuds, emmêl*" }
        es: { label: Enredos, for: "desenred*, enredos, nudos, se enreda" }
        pt: { label: Fios embaraçados, for: "desembara*, embaraç*, desmaia, penteabilidade" }
      definition:
        en: { label: Undefined curls, for: "curl defin*, defin* curls, curl enhanc*, enhanc* curls, curl activat*, bouncy curls, curl pattern, curl refresh*, adds definition to curls", likely: "definition" }
        de: { label: Undefinierte Locken, for: "definiert* locken, lockendefinition, sprungkraft, definition, lockenaktiv*" }
        fr: { label: Boucles mal définies, for: "définition, boucles définies, définit les boucles, rebond, activateur de boucles" }
        es: { label: Rizos sin definir, for: "definición, rizos definidos, define los rizos, activador de rizos, definidor" }
        pt: { label: Cachos sem definição, for: "definição, cachos definidos, define os cachos, ativador de cachos, fitagem, day after" }
  thickness:
    kind: pick-one
    ordered: true
    types: [shampoo, conditioner, treatment, styling, electrical, accessories]
    text: { en: "Is your hair fine or thick?", de: "Ist Ihr Haar eher fein oder dick?", fr: "Vos cheveux sont-ils plutôt fins ou épais ?", es: "¿Tu pelo es fino o grueso?", pt: "Seus fios são finos ou grossos?" }
    all: { en: "all hair types, any hair type, every hair type, fine to thick, fine to coarse", de: "alle haartypen, jeden haartyp", fr: "tous types de cheveux, tous les types de cheveux", es: "todo tipo de cabello, todo tipo de pelo", pt: "todos os tipos de cabelo, todo tipo de cabelo" }
    answers:
      fine:
        en: { label: Fine hair, for: "fine hair, thin hair, fine thin, fine curl*, fine wavy, fine straight, baby fine, hair is fine, hair is thin, limp, fine to medium, fine to normal, fine and thin*, fine and flat, fine or thin*", likely: "fine to, fine and, fine or, weightless, won't weigh, without weighing" }
        de: { label: Feines Haar, for: "fein* haar*, dünn* haar*, feines bis, ohne zu beschweren, beschwert nicht" }
        fr: { label: Cheveux fins, for: "cheveux fins, fins à, fins et, sans alourdir, n'alourdit pas" }
        es: { label: Pelo fino, for: "cabello fino, pelo fino, fino a, sin apelmazar, no apelmaza" }
        pt: { label: Fios finos, for: "cabelo fino, fios finos, ralo, sem pesar, não pesa" }
      medium:
        en: { label: Medium hair, for: "medium hair, normal hair, fine to medium, medium to thick, medium to coarse, fine to normal, normal to thick, medium thickness, medium density" }
        de: { label: Normales Haar, for: "normal* haar*, mitteldick*, normales bis, mittlere haarstärke" }
        fr: { label: Cheveux normaux, for: "cheveux normaux, fins à normaux, normaux à épais, épaisseur moyenne" }
        es: { label: Grosor medio, for: "cabello* normal*, pelo normal, grosor medio, fino a medio, medio a grueso" }
        pt: { label: Fios médios, for: "cabelo normal, cabelos normais, fios médios, espessura média, finos a médios" }
      thick:
        en: { label: Thick hair, for: "thick hair, coarse, thick curl*, thick wavy, hair is thick, dense hair, lots of hair, high density, wiry, medium to thick, normal to thick, thick or coarse, thick or curly", likely: "to thick, thick or" }
        de: { label: Dickes Haar, for: "dick* haar*, kräftiges haar, dichtes haar, störrisch*, viele haare" }
        fr: { label: Cheveux épais, for: "cheveux épais, à épais, cheveux drus, chevelure épaisse, cheveux denses" }
        es: { label: Pelo grueso, for: "grueso, mucho pelo, cabello abundante, pelo abundante, cabello denso" }
        pt: { label: Fios grossos, for: "cabelo grosso, fios grossos, muito cabelo, cabelo volumoso, espessos" }
  routine:
    kind: tick-any
    types: [shampoo, conditioner, treatment, styling, colour]
    text: { en: "What does your hair go through?", de: "Was muss Ihr Haar mitmachen?", fr: "À quoi vos cheveux sont-ils exposés ?", es: "¿A qué se expone tu pelo?", pt: "O que faz parte da rotina do seu cabelo?" }
    answers:
      dye:
        en: { label: Colouring, for: "color treated, colour treated, colored hair, coloured hair, dyed, dye my hair, color safe, colour safe, color protect*, colour protect*" }
        de: { label: Färben, for: "coloriert*, gefärbt*, farbschutz*, färbe, getönt*" }
        fr: { label: Colorations, for: "cheveux colorés, protection couleur, protège la couleur, après coloration" }
        es: { label: Tintes, for: "teñid*, me tiño, protección del color, cabello coloreado" }
        pt: { label: Coloração, for: "cabelos coloridos, tingid*, proteção da cor, pinto o cabelo, pós coloração" }
      bleach:
        en: { label: Bleach or highlights, for: "bleached, bleaching, highlighted, lightened, balayage, blonde, platinum blonde, with highlights, blonde highlights", likely: "highlights, platinum" }
        de: { label: Blondieren oder Strähnen, for: "blondiert*, gesträhnt*, aufgehellt*, strähnchen, balayage" }
        fr: { label: Décolorations ou mèches, for: "décolorés, méchés, éclaircis, balayage, blonds" }
        es: { label: Decoloración o mechas, for: "decolorad*, mechas, balayage, rubio, platino" }
        pt: { label: Descoloração ou luzes, for: "descolorid*, luzes, com mechas, loiro, platinad*" }
      heat:
        en: { label: Heat styling, for: "heat protect*, heat styling, heat damage*, thermal protect*, hot tools, flat iron, straighteners, curling iron, blowout" }
        de: { label: Hitzestyling, for: "hitzeschutz*, hitzestyling, hitzeschäden, glätteisen, lockenstab" }
        fr: { label: Appareils chauffants, for: "thermoprotect*, thermo protect*, protection thermique, lisseur, brushing, appareils chauffants" }
        es: { label: Plancha o secador, for: "protección térmica, protector térmico, termoprotect*, plancha, herramientas de calor" }
        pt: { label: Chapinha ou secador, for: "proteção térmica, protetor térmico, termoprote*, chapinha, prancha, fontes de calor" }
      chemical:
        en: { label: Perms or relaxers, for: "chemically treated, chemically processed, relaxed hair, relaxer, perm, permed, keratin treated, brazilian blowout" }
        de: { label: Dauerwelle oder Glättung, for: "dauerwell*, dauergewellt*, chemisch behandelt*, keratinglättung" }
        fr: { label: Permanente ou lissage, for: "permanentés, défrisés, défrisage, lissage brésilien, traités chimiquement" }
        es: { label: Permanente o alisado, for: "tratado químicamente, alisado, permanentado, procesos químicos" }
        pt: { label: Progressiva ou relaxamento, for: "progressiva, relaxamento, quimicamente tratad*, com química, pós química, alisad*" }
      sun:
        en: { label: Sun & swimming, for: "chlorine, swimmer, swimming, salt water, uv protect*, uv filter, sun exposure, after sun" }
        de: { label: Sonne & Schwimmen, for: "chlor, chlorwasser, salzwasser, uv schutz, uv filter, schwimmen" }
        fr: { label: Soleil et baignade, for: "chlore, piscine, eau de mer, filtre uv, protection uv, après soleil" }
        es: { label: Sol y piscina, for: "cloro, piscina, agua de mar, filtro uv, protección uv, protección solar" }
        pt: { label: "Sol, mar e piscina", for: "cloro, piscina, praia, filtro uv, proteção uv, proteção solar" }
  preferences:
    kind: tick-any
    types: [shampoo, conditioner, treatment, styling, colour]
    text: { en: "What matters to you in a formula?", de: "Was ist Ihnen bei der Rezeptur wichtig?", fr: "Qu'est-ce qui compte pour vous dans une formule ?", es: "¿Qué te importa en una fórmula?", pt: "O que é importante para você na fórmula?" }
    answers:
      sulphate-free:
        en: { label: Sulphate-free, for: "sulfate free, sulphate free, no sulfate, no sulphate, without sulfate, without sulphate, free from sulphate, free from sulfate, free of sulfate, sls free, no sls, low poo", against: "sodium lauryl sulfate, sodium laureth sulfate" }
        de: { label: Sulfatfrei, for: "sulfatfrei*, ohne sulfate, frei von sulfaten, ohne sls" }
        fr: { label: Sans sulfates, for: "sans sulfate, sans sls, low poo, sans tensioactifs sulfatés" }
        es: { label: Sin sulfatos, for: "sin sulfato, libre de sulfato, sin sls, low poo" }
        pt: { label: Sem sulfato, for: "sem sulfato, livre de sulfato, low poo, no poo" }
      silicone-free:
        en: { label: Silicone-free, for: "silicone free, no silicone, without silicone, free from silicone, free of silicone, curly girl approved, cgm approved", against: "dimethicone, amodimethicone" }
        de: { label: Silikonfrei, for: "silikonfrei*, ohne silikon*, frei von silikon*", against: "dimethicone" }
        fr: { label: Sans silicones, for: "sans silicone, silicone free", against: "dimethicone" }
        es: { label: Sin siliconas, for: "sin silicona, libre de silicona, apto método curly", against: "dimethicone" }
        pt: { label: Sem silicone, for: "sem silicone, livre de silicone, no poo", against: "dimethicone" }
      ammonia-free:
        en: { label: Ammonia-free, for: "ammonia free, no ammonia, without ammonia, free from ammonia, free of ammonia" }
        de: { label: Ohne Ammoniak, for: "ammoniakfrei*, ohne ammoniak, frei von ammoniak" }
        fr: { label: Sans ammoniaque, for: "sans ammoniaque, sans ammoniac" }
        es: { label: Sin amoniaco, for: "sin amoniaco, libre de amoniaco" }
        pt: { label: Sem amônia, for: "sem amônia, livre de amônia" }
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
        en: { label: Natural or organic, for: "organic, all natural, natural ingredients, naturally derived, natural origin, 100 natural, ecocert, cosmos certified, soil association", likely: "plant based, clean beauty" }
        de: { label: Naturkosmetik, for: "naturkosmetik, bio, natürliche inhaltsstoffe, natürlichen ursprungs, natrue, ecocert, bdih" }
        fr: { label: Naturelle ou bio, for: "bio, biologique, origine naturelle, ingrédients naturels, cosmébio, ecocert" }
        es: { label: Natural o ecológica, for: "ecológic*, orgánic*, bio, origen natural, ingredientes naturales, cosmética natural, ecocert" }
        pt: { label: Natural ou orgânica, for: "orgânic*, origem natural, ingredientes naturais, cosmético natural, 100 natural, ecocert" }
  finish:
    kind: pick-one
    types: [styling]
    text: { en: "Which finish do you like?", de: "Welches Finish mögen Sie?", fr: "Quel fini préférez-vous ?", es: "¿Qué acabado prefieres?", pt: "Qual acabamento você prefere?" }
    answers:
      matte:
        en: { label: Matte, for: "matte, matt, no shine, zero shine, shine free, dry finish, matte clay", likely: "clay" }
        de: { label: Matt, for: "matt, matte*, mattier*, ohne glanz, clay" }
        fr: { label: Mat, for: "mat, mate, matifiant*, sans brillance" }
        es: { label: Mate, for: "mate, sin brillo, matte, efecto seco" }
        pt: { label: Fosco, for: "matte, fosco, sem brilho, efeito seco" }
      natural:
        en: { label: Natural, for: "natural finish, natural look, natural shine, low shine, medium shine, satin finish, natural looking" }
        de: { label: Natürlich, for: "natürlich* finish, natürlich* look, natürlich* glanz, seidenmatt*" }
        fr: { label: Naturel, for: "fini naturel, effet naturel, rendu naturel, satiné" }
        es: { label: Natural, for: "acabado natural, aspecto natural, brillo natural, satinado" }
        pt: { label: Natural, for: "acabamento natural, efeito natural, brilho natural, aspecto natural" }
      shiny:
        en: { label: Glossy, for: "high shine, glossy, gloss, wet look, shiny finish, mirror shine, glass hair, slick look, slicked back", likely: "slick" }
        de: { label: Glänzend, for: "hochglanz, glänzend*, wet look, glanzspray, gloss" }
        fr: { label: Brillant, for: "effet mouillé, fini brillant, haute brillance, gloss, effet miroir" }
        es: { label: Brillante, for: "efecto mojado, efecto húmedo, alto brillo, acabado brillante, brillo intenso" }
        pt: { label: Brilhante, for: "efeito molhado, alto brilho, brilho intenso, gloss" }

# Cleaning, polishing, protecting and fitting shoes.
name: { en: Shoe care, de: Schuhpflege, fr: Entretien des chaussures, es: Cuidado del calzado, pt: Cuidados com calçados }
needsFirst: true
about:
  en: "shoe care, shoe polish, shoe cream, shoe shine, shoeshine, shoe tree, sneaker cleaner, sneaker care, leather care, leather conditioner, suede brush, saddle soap, dubbin, mirror shine, horsehair brush, welt brush, cobbler"
  de: "schuhpflege*, schuhcreme, schuhputz*, schuhspanner, lederpflege*, lederfett, imprägnierspray, schuhbürste"
  fr: "cirage, embauchoir, entretien du cuir, entretien des chaussures, glaçage, décrottoir, cordonnier, pommadier"
  es: "betún, cuidado del calzado, limpieza de calzado, crema para calzado, limpiador de zapatillas, lustrar, crema para zapatos"
  pt: "graxa de sapato, engraxar, limpa tênis, limpa couro, hidratante de couro, cuidados com calçados, engraxate"
types:
  cleaners:
    en: { label: Cleaners, for: "shoe cleaner, sneaker cleaner, trainer cleaner, suede cleaner, leather cleaner, boot cleaner, saddle soap, suede shampoo, sneaker wipes, shoe wipes, suede eraser, shoe cleaning kit, sneaker cleaning kit, sneaker shampoo, shoe shampoo, sneaker foam, sole cleaner, midsole cleaner, nubuck cleaner, nubuck block, leather soap, salt stain remover, sneaker whitener, shoe whitener" }
    de: { label: Reiniger, for: "schuhreiniger, sneaker reiniger, lederreiniger, reinigungsschaum für schuhe, sattelseife, lederseife, wildlederreiniger, schuhshampoo, sohlenreiniger, wildlederradierer, nubukbox" }
    fr: { label: Nettoyants, for: "nettoyant chaussures, nettoyant cuir, nettoyant daim, nettoyant sneakers, gomme à daim, savon pour cuir, shampoing daim, savon glycériné, détachant cuir" }
    es: { label: Limpiadores, for: "limpiador de calzado, limpiador de zapatillas, limpiador de ante, limpiador de cuero, jabón para cuero, jabón de calabaza, limpiador de tenis, limpiador de gamuza, shampoo para tenis" }
    pt: { label: Limpadores, for: "limpa tênis, limpa couro, limpa camurça, limpador de calçados, sabão para couro, limpa calçados, shampoo para tênis, borracha para camurça" }
  polish:
    en: { label: Polishes and conditioners, for: "shoe polish, boot polish, wax polish, cream polish, shoe cream, shoe wax, leather conditioner, leather balm, leather cream, leather lotion, mink oil, dubbin, leather dye, suede dye, suede renovator, edge dressing, leather polish, liquid polish, boot cream, boot wax, boot oil, leather oil, leather grease, neatsfoot oil, mirror gloss, renovating cream, scuff cover, shoe dye, sneaker paint, leather paint, shine sponge" }
    de: { label: Cremes und Wachse, for: "schuhcreme, schuhwachs, lederfett, lederbalsam, lederöl, lederfarbe, lederpflege, schuhpolitur, schuhpflegecreme, schuhfett, schuhfarbe, glanzschwamm, lederlotion" }
    fr: { label: Cirages et crèmes, for: "cirage, pommadier, crème pour chaussures, graisse pour cuir, baume cuir, lait pour cuir, teinture cuir, rénovateur daim, crème surfine, pâte de luxe, crème rénovatrice, huile de vison" }
    es: { label: Betunes y cremas, for: "betún, crema para calzado, crema para zapatos, grasa para cuero, bálsamo para cuero, tinte para calzado, grasa para calzado, pomada para zapatos, cera para calzado, grasa de caballo, tinta para calzado" }
    pt: { label: Graxas e hidratantes, for: "graxa de sapato, graxa para sapato, pasta para calçados, hidratante de couro, cera para couro, tinta para couro, graxa, pomada para calçados, creme para calçado, tinta para calçado" }
  protectors:
    en: { label: Protectors, for: "protector spray, waterproofing spray, waterproofer, suede protector, sneaker protector, shoe protector, leather protector, water repellent spray, waterproofing wax, nubuck protector, suede spray, proofing spray, stain repellent, rain and stain" }
    de: { label: Imprägnierung, for: "imprägnierspray, imprägnierer, imprägnierung, imprägnierschaum, nässeschutzspray, imprägniermittel, imprägnierwachs" }
    fr: { label: Imperméabilisants, for: "imperméabilisant, spray imperméabilisant, protecteur daim, spray anti pluie, spray protecteur, imperméabilisant cuir" }
    es: { label: Impermeabilizantes, for: "impermeabilizante para calzado, spray impermeabilizante, protector de calzado, protector de ante, impermeabilizante para tenis, repelente de líquidos" }
    pt: { label: Impermeabilizantes, for: "impermeabilizante de tênis, impermeabilizante de calçados, spray impermeabilizante, protetor de camurça, impermeabilizante para couro, protetor de calçado" }
  brushes:
    en: { label: Brushes and kits, for: "shoe brush, horsehair brush, suede brush, crepe brush, welt brush, polishing brush, sneaker brush, dauber, polishing cloth, shoe care kit, shoe shine kit, valet box, boot brush, nubuck brush, shine brush, sole brush, shoe cloth, polishing glove, shoe shine box" }
    de: { label: Bürsten und Sets, for: "schuhbürste*, rosshaarbürste*, glanzbürste*, kreppbürste*, auftragsbürste*, schuhputzset, schuhpflegeset, wildlederbürste*, raulederbürste*, schmutzbürste*, schuhputzkasten" }
    fr: { label: Brosses et coffrets, for: "brosse à chaussures, brosse à reluire, brosse crêpe, palot, décrottoir, chamoisine, coffret de cirage, brosse à daim, brosse à lustrer, gant lustreur" }
    es: { label: Cepillos y kits, for: "cepillo para calzado, cepillo para zapatos, cepillo para ante, cepillo de crin, kit de limpieza de calzado, cepillo para gamuza, cepillo de lustrar, cepillo para tenis" }
    pt: { label: Escovas e kits, for: "escova de sapato, escova para tênis, escova para camurça, escova de crina, kit engraxate, escova de lustrar, escova para calçado" }
  insoles:
    en: { label: Insoles and pads, for: "insole, innersole, shoe insert, heel grip, heel cushion, heel cup, ball of foot cushion, orthotic insert, heel liner, heel lift, heel pad, metatarsal pad, forefoot pad, tongue pad, arch insert" }
    de: { label: Einlegesohlen, for: "einlegesohle*, schuheinlage*, fersenkissen, fersenhalter, ballenpolster, einlegesohlen, gelsohle*, fersenpolster, halbsohle*" }
    fr: { label: Semelles, for: "semelles, semelle intérieure, talonnette, demi semelle, antiglissoir, coussinet plantaire, semelles gel" }
    es: { label: Plantillas, for: "plantilla, talonera, media plantilla, almohadilla plantar, almohadilla de talón, protector de talón" }
    pt: { label: Palmilhas, for: "palmilha, calcanheira, meia palmilha, protetor de calcanhar, almofada plantar, protetor de metatarso" }
  accessories:
    en: { label: Shoe trees and accessories, for: "shoe tree, boot tree, boot shaper, shoe horn, shoehorn, shoelaces, shoe laces, boot laces, laces, shoe stretcher, crease protector, shoe deodorizer, shoe deodoriser, shoe freshener, shoe bag, boot jack, bootlace, lace lock, heel protector, heel tips, sole protector, sole guard, shoe glue, shoe stretch spray, boot dryer, shoe dryer, overshoes, sneaker box" }
    de: { label: Schuhspanner und Zubehör, for: "schuhspanner, stiefelspanner, schuhlöffel, schuhanzieher, schnürsenkel, schuhdehner, schuhdeo, schuhband, schuhbänder, stiefelknecht, schuhtrockner, schuhbeutel, schuhkleber" }
    fr: { label: Embauchoirs et accessoires, for: "embauchoir, chausse pied, lacets, tire botte, forme à forcer, désodorisant chaussures, sèche chaussures, sac à chaussures, protège talons" }
    es: { label: Hormas y accesorios, for: "horma de cedro, horma para zapatos, calzador, cordones, desodorante para calzado, agujetas, pasadores para zapatos, ensanchador de zapatos, cubrezapatos" }
    pt: { label: Formas e acessórios, for: "forma para sapato, calçadeira, cadarço, alargador de sapato, desodorante para calçados, atacadores, protetor de salto, antivinco, cola para sapato" }
questions:
  material:
    kind: tick-any
    strict: true
    types: [cleaners, polish, protectors, brushes]
    text: { en: "What are your shoes made of?", de: "Aus welchem Material sind Ihre Schuhe?", fr: "En quelle matière sont vos chaussures ?", es: "¿De qué material es tu calzado?", pt: "De que material são seus calçados?" }
    all: { en: "all materials, any material, all types of material, every material", de: "alle materialien, jedes material", fr: "toutes matières, toutes les matières, tous matériaux", es: "todos los materiales, todo tipo de materiales", pt: "todos os materiais, qualquer material" }
    answers:
      leather:
        en: { label: Smooth leather, for: "smooth leather, leather, calf, calfskin, full grain, box calf, nappa", ignore: "patent leather, suede leather, nubuck leather, faux leather, synthetic leather, vegan leather, oiled leather, leather goods, leather handle, leather sole" }
        de: { label: Glattleder, for: "glattleder*, leder, kalbsleder, nappa*, lederschuh*, vollnarbenleder, boxcalf" }
        fr: { label: Cuir lisse, for: "cuir lisse, cuir, box calf, pleine fleur, nappa, cuir de veau", ignore: "cuir verni, cuir velours, cuir gras, simili cuir" }
        es: { label: Piel lisa, for: "piel lisa, cuero liso, cuero, piel, napa, vacuno, becerro, box calf", ignore: "piel vuelta, piel sintética, cuero sintético" }
        pt: { label: Couro liso, for: "couro liso, couro, napa, pelica, pele lisa, cabedal", ignore: "couro sintético, couro envernizado" }
      suede:
        en: { label: Suede or nubuck, for: "suede, nubuck, roughout, napped, sheepskin", against: "smooth leather only, do not use on suede, except suede" }
        de: { label: Rau- oder Nubukleder, for: "wildleder*, rauleder*, velours*, nubuk*", against: "nur für glattleder" }
        fr: { label: Daim ou nubuck, for: "daim, nubuck, veau velours, cuir velours", against: "sauf daim" }
        es: { label: Ante o nobuk, for: "ante, nobuk, serraje, gamuza, piel vuelta", against: "excepto ante" }
        pt: { label: Camurça ou nobuck, for: "camurça, nobuck, nobuk, acamurçado", against: "exceto camurça" }
      fabric:
        en: { label: Canvas or mesh, for: "canvas, mesh, knit, fabric, textile, flyknit, primeknit", likely: "nylon", ignore: "mesh bag, fabric bag" }
        de: { label: Textil oder Mesh, for: "textil*, mesh, canvas, stoff, stoffschuh*" }
        fr: { label: Toile ou mesh, for: "toile, textile, mesh, tissu, maille" }
        es: { label: Lona o malla, for: "lona, malla, textil, tela, tejido" }
        pt: { label: Lona ou tecido, for: "lona, tecido, mesh, knit, têxtil" }
      oiled:
        en: { label: Oiled or waxed leather, for: "oiled leather, waxed leather, oil tanned, waxy leather, pull up leather, chromexcel, greased leather" }
        de: { label: Fettleder, for: "fettleder, geölt* leder, gewachst* leder, pull up" }
        fr: { label: Cuir gras, for: "cuir gras, cuir huilé, cuir ciré, pull up" }
        es: { label: Piel engrasada, for: "piel engrasada, cuero engrasado, cuero graso, pull up" }
        pt: { label: Couro encerado, for: "couro encerado, couro oleado, couro graxo, pull up" }
      patent:
        en: { label: Patent leather, for: "patent leather, high gloss leather, patent shoe, and patent, or patent, on patent", likely: "patent", ignore: "patent pending" }
        de: { label: Lackleder, for: "lackleder*, lackschuh*, lackpflege" }
        fr: { label: Cuir verni, for: "verni, vernies, cuir verni" }
        es: { label: Charol, for: "charol, acharolad*, piel de charol" }
        pt: { label: Verniz, for: "verniz, envernizad*, couro verniz" }
      exotic:
        en: { label: Cordovan or exotic leather, for: "cordovan, reptile, crocodile, alligator, lizard, ostrich, snakeskin, exotic leather, exotic skin", likely: "exotic" }
        de: { label: Cordovan oder Exotenleder, for: "cordovan, pferdeleder, reptil*, exotenleder, krokodil*" }
        fr: { label: Cordovan ou cuir exotique, for: "cordovan, exotique, reptile, crocodile, autruche" }
        es: { label: Cordobán o piel exótica, for: "cordobán, cordovan, exótic*, reptil, cocodrilo" }
        pt: { label: Cordovan ou couro exótico, for: "cordovan, exótic*, réptil, crocodilo, avestruz" }
      synthetic:
        en: { label: Rubber or synthetic, for: "rubber, synthetic, faux leather, vegan leather, vinyl, pvc, wellies", ignore: "synthetic bristle, rubber bristle, rubber pad, rubber brush, rubber handle, rubber side, rubber nub, crepe rubber, synthetic fiber, synthetic fibre, synthetic sponge" }
        de: { label: Gummi oder Synthetik, for: "gummi, gummistiefel, synthetik*, kunstleder" }
        fr: { label: Caoutchouc ou synthétique, for: "caoutchouc, synthétique, simili*, vinyle" }
        es: { label: Goma o sintético, for: "caucho, botas de goma, sintétic*, polipiel" }
        pt: { label: Borracha ou sintético, for: "borracha, sintétic*, vinil, galocha" }
  feet:
    kind: tick-any
    concerns: true
    types: [insoles]
    text: { en: "What would help your feet?", de: "Was würde Ihren Füßen guttun?", fr: "Qu'est-ce qui soulagerait vos pieds ?", es: "¿Qué les vendría bien a tus pies?", pt: "O que ajudaria os seus pés?" }
    answers:
      cushion:
        en: { label: Cushioning, for: "cushion*, gel, memory foam, shock absor*, tired feet, sore feet, standing all day" }
        de: { label: Dämpfung, for: "*dämpf*, gelsohle*, gel, memory*, müde füße" }
        fr: { label: De l'amorti, for: "amorti*, gel, mémoire de forme, pieds fatigués" }
        es: { label: Amortiguación, for: "amortigua*, gel, viscoelástic*, pies cansados" }
        pt: { label: Amortecimento, for: "amortec*, gel, silicone, pés cansados" }
      arch:
        en: { label: Arch support, for: "arch, arches, orthotic, plantar fasciitis, flat feet, overpronat*" }
        de: { label: Gewölbestütze, for: "*gewölbe*, fußbett, senkfu*, spreizfu*, pelotte" }
        fr: { label: Un soutien de la voûte, for: "voûte, pieds plats, anatomique, fasciite" }
        es: { label: Soporte del arco, for: "arco, pies planos, anatómic*, fascitis" }
        pt: { label: Apoio para o arco, for: "arco, pé chato, anatômic*, fascite" }
      warm:
        en: { label: Warmth, for: "thermal, wool, sheepskin, lambswool, winter, cold feet, insulat*" }
        de: { label: Wärme, for: "thermo*, lammfell*, wolle, winter*, kalte füße" }
        fr: { label: De la chaleur, for: "thermique, laine, hiver, pieds froids" }
        es: { label: Calor, for: "térmic*, lana, borreguito, invierno, pies fríos" }
        pt: { label: Aquecimento, for: "térmic*, lã natural, inverno, pés frios" }
      dry:
        en: { label: Staying fresh, for: "charcoal, activated carbon, odor, odour, sweaty, absorbs moisture, terry" }
        de: { label: Frische, for: "aktivkohle, geruch*, schweißfüße, frottee, barfuß*" }
        fr: { label: De la fraîcheur, for: "charbon, odeur, transpiration, absorbant*" }
        es: { label: Frescor, for: "carbón activ*, antiolor, sudor, absorbente" }
        pt: { label: Frescor, for: "carvão ativado, antiodor, suor, chulé" }
  job:
    kind: tick-any
    concerns: true
    text: { en: "What do your shoes need?", de: "Was brauchen Ihre Schuhe?", fr: "De quoi vos chaussures ont-elles besoin ?", es: "¿Qué necesita tu calzado?", pt: "Do que seus calçados precisam?" }
    answers:
      clean:
        en: { label: A good clean, for: "cleaner, cleaning, cleans, cleanse*, dirty, removes dirt, remove dirt, stain remov*, removes stains, salt stain, grime, muddy, shampoo, soap", ignore: "after cleaning, before cleaning, cleaning cloth" }
        de: { label: Reinigung, for: "*reinig*, schmutzig*, fleckenentfern*, salzränder, *seife" }
        fr: { label: Un nettoyage, for: "nettoy*, détach*, saleté, shampoing, savon" }
        es: { label: Limpieza, for: "limpi*, quitamanchas, sucio, sucias, champú, jabón" }
        pt: { label: Limpeza, for: "limp*, tira manchas, remove manchas, sujo, encardid*" }
      condition:
        en: { label: Nourishing, for: "conditioner, conditioning, nourish*, moisturis*, moisturiz*, dry leather, dried out, cracking, cracked, supple, mink oil, lanolin" }
        de: { label: Pflege, for: "nährt, nährend*, geschmeidig*, trockenes leder, rissig*, lederfett, lederbalsam" }
        fr: { label: Un soin nourrissant, for: "nourri*, hydrat*, cuir sec, craquel*, graisse, baume" }
        es: { label: Nutrición, for: "nutr*, hidrat*, cuero seco, piel reseca, grietas, acondicion*" }
        pt: { label: Hidratação, for: "hidrat*, nutr*, ressecad*, rachadura, condicion*" }
      shine:
        en: { label: Shine, for: "shine, shiny, gloss, glossy, polish, lustre, luster, glacage, high shine, polishing brush", likely: "polishing, buffing, dull" }
        de: { label: Glanz, for: "*glanz*, polier*, politur, glänzend*, stumpf*" }
        fr: { label: De la brillance, for: "brill*, glaçage, lustr*, reluire, terne" }
        es: { label: Brillo, for: "brill*, lustr*, abrillant*, pulir, efecto espejo" }
        pt: { label: Brilho, for: "brilh*, lustr*, polimento, engraxar, espelhado" }
      protect:
        en: { label: Weather protection, for: "waterproof*, water repel*, repels water, rain, snow, hydrophobic, stain repel*, weatherproof*, protector spray, dubbin", ignore: "snow stain, rain stain, snow mark, rain mark, rain or shine" }
        de: { label: Nässeschutz, for: "imprägn*, wasserabweisend*, nässe*, regen, schnee, wasserdicht*, schmutzabweisend*" }
        fr: { label: Une protection contre l'eau, for: "imperméab*, déperlant*, pluie, hydrofuge, anti taches, neige, hydrophobe" }
        es: { label: Protección contra el agua, for: "impermeab*, repele*, lluvia, hidrófug*, antimanchas, nieve, hidrofóbic*" }
        pt: { label: Proteção contra água, for: "impermeab*, repele*, chuva, hidrofóbic*, antimanchas, repelente de água" }
      colour:
        en: { label: Colour restored, for: "restores color, restores colour, restore color, restore colour, recolor*, recolour*, faded, scuff*, dye, pigment*, renovat*, whitener, yellowing, covers scratches, hides scratches", likely: "scratches", ignore: "dye transfer" }
        de: { label: Frische Farbe, for: "farbauffrisch*, farbpflege, pigment*, kratzer, ausgeblichen*, lederfarbe" }
        fr: { label: Une couleur ravivée, for: "ravive*, recolor*, pigment*, éraflure, teinture, rénov*" }
        es: { label: Recuperar el color, for: "aviva el color, restaura el color, pigment*, rozadura, tinte, renovador" }
        pt: { label: Cor renovada, for: "renova a cor, restaura a cor, pigment*, desbotad*, arranhões, tinta" }
      fresh:
        en: { label: Freshening, for: "odor, odour, deodor*, smelly, freshener, freshen*, antibacterial, sweaty, aromatic cedar", likely: "cedar" }
        de: { label: Frische, for: "geruch*, gerüche, *deo, antibakteriell*", likely: "zeder*" }
        fr: { label: De la fraîcheur, for: "odeur, désodoris*, antibactérien*, assaini*", likely: "cèdre" }
        es: { label: Quitar el olor, for: "mal olor, olores, desodor*, antibacterian*", likely: "cedro" }
        pt: { label: Tirar o odor, for: "odor, odores, chulé, desodor*, mau cheiro, desodoriz*" }
      shape:
        en: { label: Keeping in shape, for: "shoe tree, boot tree, shaper, creases, creasing, crease protector, keeps shape, maintain shape, retain shape" }
        de: { label: Formerhalt, for: "*spanner, gehfalten, formerhalt, in form" }
        fr: { label: Garder leur forme, for: "embauchoir, plis de marche, plis d'aisance, anti plis, maintient la forme" }
        es: { label: Mantener la forma, for: "horma, arrugas, antiarrugas, mantiene la forma" }
        pt: { label: Manter a forma, for: "forma para sapato, vincos, antivinco, mantém a forma" }
      fit:
        en: { label: A better fit, for: "insole, heel grip, stretcher, stretch spray, too tight, too big, blister, heel slip*, stops rubbing, prevents rubbing, heel rubbing", likely: "rubbing" }
        de: { label: Besserer Sitz, for: "einlegesohle*, fersenhalter, *dehner, dehnspray, druckstellen, blasen" }
        fr: { label: Un meilleur chaussant, for: "semelle intérieure, talonnette, assouplisseur, ampoule, trop serré*" }
        es: { label: Mejor ajuste, for: "plantilla, talonera, ensanchador, dilatador, ampolla" }
        pt: { label: Melhor ajuste, for: "palmilha, calcanheira, alargador, laceador, bolha" }
  footwear:
    kind: tick-any
    types: [cleaners, polish, protectors, brushes, insoles, accessories]
    text: { en: "Which shoes are you looking after?", de: "Um welche Schuhe geht es?", fr: "De quelles chaussures s'agit-il ?", es: "¿Qué calzado quieres cuidar?", pt: "De quais calçados você quer cuidar?" }
    all: { en: "all footwear, all shoes, any shoe, all types of shoes, all types of footwear", de: "alle schuhe, alle schuharten", fr: "toutes les chaussures, tous types de chaussures", es: "todo tipo de calzado, cualquier calzado", pt: "todos os calçados, qualquer calçado" }
    answers:
      trainers:
        en: { label: Trainers, for: "sneaker, trainer, kicks, midsole, athletic shoe, sports shoe, running shoe, tennis shoe" }
        de: { label: Sneaker, for: "sneaker*, turnschuh*, sportschuh*, laufschuh*" }
        fr: { label: Baskets, for: "basket, sneaker, tennis, chaussures de sport" }
        es: { label: Zapatillas, for: "zapatilla, sneaker, deportivas, calzado deportivo" }
        pt: { label: Tênis, for: "tênis, sneaker, calçado esportivo, entressola" }
      smart:
        en: { label: Smart shoes, for: "dress shoe, formal shoe, smart shoe, oxford, brogue, loafer, derby, fine footwear, goodyear welt*, business shoe" }
        de: { label: Elegante Schuhe, for: "businessschuh*, business schuh*, anzugschuh*, rahmengenäht*, halbschuh*, loafer" }
        fr: { label: Chaussures de ville, for: "chaussures de ville, soulier, richelieu, derby, mocassin" }
        es: { label: Zapatos de vestir, for: "zapatos de vestir, calzado de vestir, oxford, mocasines, blucher" }
        pt: { label: Sapatos sociais, for: "sapato social, sapatos sociais, oxford, mocassim, loafer" }
      boots:
        en: { label: Boots, for: "boot, work boot, hiking boot, walking boot, cowboy boot, riding boot" }
        de: { label: Stiefel, for: "*stiefel, boots, wanderschuh*, bergschuh*, arbeitsschuh*" }
        fr: { label: Bottes, for: "botte, bottine, boots, chaussures de randonnée" }
        es: { label: Botas, for: "bota, botines, calzado de montaña, calzado de trabajo" }
        pt: { label: Botas, for: "bota, coturno, botina, calçado de trilha" }
      heels:
        en: { label: Heels and sandals, for: "high heel, stiletto, court shoe, pumps, sandal, ballet flat" }
        de: { label: Pumps und Sandalen, for: "pumps, high heels, sandale*, ballerina" }
        fr: { label: Escarpins et sandales, for: "escarpin, talons hauts, sandale, ballerine" }
        es: { label: Tacones y sandalias, for: "tacones, zapatos de tacón, sandalia, bailarina" }
        pt: { label: Saltos e sandálias, for: "salto alto, scarpin, sandália, sapatilha" }
  effort:
    kind: pick-one
    types: [cleaners, polish, protectors, brushes]
    text: { en: "How do you like to care for your shoes?", de: "Wie pflegen Sie Ihre Schuhe am liebsten?", fr: "Comment aimez-vous entretenir vos chaussures ?", es: "¿Cómo prefieres cuidar tu calzado?", pt: "Como você prefere cuidar dos calçados?" }
    answers:
      quick:
        en: { label: Quick and easy, for: "instant, quick and easy, quick clean, quick shine, quick touch, cleaning wipes, shoe wipes, self shining, no buffing, sponge applicator, ready to use, in seconds, on the go, spray on" }
        de: { label: Schnell und einfach, for: "selbstglänzend*, sofortglanz, schnellglanz*, reinigungstücher, gebrauchsfertig*, schwammaufträger" }
        fr: { label: Vite et bien, for: "express, instantané*, lingette, autolustrant*, prêt à l'emploi" }
        es: { label: Rápido y fácil, for: "instantáne*, autobrill*, toallita, listo para usar, en segundos" }
        pt: { label: Rápido e fácil, for: "instantâne*, autobrilho, lenço, pronto para uso, em segundos" }
      kit:
        en: { label: With a complete kit, for: "kit, starter set, care set, everything you need, gift set", likely: "bundle" }
        de: { label: Mit einem Komplettset, for: "set, komplettset, starterset, *pflegeset, *putzset, kit" }
        fr: { label: Avec un kit complet, for: "kit, coffret, trousse, nécessaire à chaussures" }
        es: { label: Con un kit completo, for: "kit, set, estuche, pack completo" }
        pt: { label: Com um kit completo, for: "kit, conjunto, estojo, combo" }
      thorough:
        en: { label: "Thoroughly, by hand", for: "mirror shine, mirror gloss, spit shine, deep clean*, restoration, patina, horsehair, hand polish*, thin layers" }
        de: { label: Gründlich von Hand, for: "wasserpolitur, spiegelglanz, tiefenreinig*, rosshaar*, hartwachs*" }
        fr: { label: Dans les règles de l'art, for: "glaçage, patine, en profondeur, crin" }
        es: { label: A fondo y a mano, for: "efecto espejo, limpieza profunda, restauración, crin" }
        pt: { label: "Com capricho, à mão", for: "espelhado, limpeza profunda, restauração, crina" }

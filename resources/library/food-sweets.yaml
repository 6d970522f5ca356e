# Chocolate, sweets, ice cream, bakery, snacks and pantry food.
name: { en: Food & sweets, de: Feinkost & Süßes, fr: Épicerie et douceurs, es: Alimentación y dulces, pt: Alimentos e doces }
about:
  en: "delicious, tasty, snack, sweet tooth, dessert, chocolatier, confectionery, bakery, freshly baked, ice cream, allergens, may contain, best before, gourmet, crunchy, chewy, mouthwatering, moreish, cocoa solids, pantry"
  de: "lecker*, köstlich*, naschen, süßigkeiten, feinkost, pralinen, konditorei, bäckerei, knusprig*, allergene, nährwerte, kakaoanteil"
  fr: "délicieu*, gourmandise, épicerie, confiserie, chocolatier, pâtisserie, boulangerie, croustillant*, allergènes, valeurs nutritionnelles, goûter"
  es: "delicios*, sabros*, golosinas, repostería, pastelería, obrador, bombones, crujiente, alérgenos, merienda, gourmet"
  pt: "delicios*, saboros*, guloseimas, confeitaria, padaria, bombons, crocante, alérgicos, sobremesa, lanche, recheio"
types:
  chocolate:
    en: { label: Chocolate, for: "chocolate bar, chocolates box, chocolate box, box of chocolates, dark chocolate, milk chocolate, white chocolate, chocolate truffle, truffles box, praline, bonbon, chocolate bark, chocolate buttons, chocolate gift, easter egg, hot chocolate, drinking chocolate, chocolate slab, chocolate selection, chocolate assortment, assorted chocolates, chocolate coins, chocolate bunny, chocolate egg, chocolate thins, chocolate covered, couverture, gianduja, cocoa powder, cacao nibs" }
    de: { label: Schokolade, for: "schokolade, *schokolade, schokoladentafel, praline*, schokotrüffel, schokoriegel, konfekt, kuvertüre, schokoladen, bruchschokolade, schokohase, schokolinsen, kakaopulver" }
    fr: { label: Chocolats, for: "tablette de chocolat, chocolat noir, chocolat au lait, chocolat blanc, ballotin, praliné, truffes au chocolat, orangettes, mendiants, chocolat chaud, boîte de chocolats, rocher, chocolats assortis, chocolat de couverture, œuf de pâques, cacao en poudre" }
    es: { label: Chocolates, for: "tableta de chocolate, chocolate negro, chocolate con leche, chocolate blanco, bombón, bombones, trufas de chocolate, chocolatina, chocolate a la taza, barra de chocolate, chocolate amargo, chocolate oscuro, chocolate de mesa, caja de chocolates, huevo de pascua, cacao en polvo" }
    pt: { label: Chocolates, for: "barra de chocolate, tablete de chocolate, chocolate ao leite, chocolate amargo, chocolate meio amargo, chocolate branco, bombom, bombons, trufa, ovo de páscoa, chocolate de leite, chocolate negro, caixa de chocolates, chocolate quente, cacau em pó, achocolatado" }
  sweets:
    en: { label: Sweets, for: "candy, candies, gummy bears, gummy candy, jelly beans, fudge, toffee, marshmallow, lollipop, liquorice, licorice, nougat, taffy, pick and mix, pick n mix, turkish delight, boiled sweets, chewing gum, peanut brittle, wine gums, fruit chews, jelly sweets, breath mints, humbugs, bubble gum, gumballs, lollies, candy floss, caramels box, sugared almonds, marzipan, halva, sour gummies, fruit gummies" }
    de: { label: Süßigkeiten, for: "süßigkeiten, bonbon, fruchtgummi*, gummibärchen, lakritz*, lutscher, marzipan, nougat, marshmallow, kaugummi, weingummi*, *bonbons, schaumzucker, zuckerwatte, dragees, gebrannte mandeln" }
    fr: { label: Confiseries, for: "confiserie, bonbon, guimauve, nougat, pâte de fruits, sucette, calisson, réglisse, dragées, caramels au beurre salé, berlingot, pâte d'amande, nougatine, barbe à papa, caramels mous" }
    es: { label: Dulces y golosinas, for: "golosina, gominola, chuches, gomitas, caramelos surtidos, piruleta, turrón, turrones, mazapán, regaliz, malvavisco, dulces surtidos, chicle, chupetín, paleta de caramelo, caramelos masticables, peladillas, garrapiñadas, obleas" }
    pt: { label: Doces, for: "bala de goma, balas sortidas, pirulito, brigadeiro, paçoca, doce de leite, cocada, goiabada, marshmallow, pé de moleque, jujuba, docinhos, gomas, rebuçados, chupa chupa, chiclete, pastilha elástica, bala mastigável, confeitos, rapadura, torrone" }
  ice-cream:
    en: { label: Ice cream, for: "ice cream, gelato, sorbet, sorbetto, frozen yogurt, frozen yoghurt, frozen dessert, ice lolly, ice lollies, popsicle, ice pop, sundae, sherbet, ice cream cake, ice cream sandwich, ice cream bar, ice cream cone, soft serve, frozen custard, granita, choc ice, kulfi, mochi ice cream" }
    de: { label: Eis, for: "eiscreme, speiseeis, milcheis, fruchteis, sorbet, gelato, eis am stiel, eistorte, frozen yogurt, stieleis, wassereis, vanilleeis, schokoladeneis, erdbeereis, eiskonfekt" }
    fr: { label: Glaces, for: "crème glacée, crèmes glacées, glace artisanale, pot de glace, sorbet, gelato, bâtonnet glacé, bûche glacée, yaourt glacé, glace vanille, glace chocolat, cône glacé, dessert glacé, glace à l'eau" }
    es: { label: Helados, for: "helado, sorbete, gelato, paleta helada, tarta helada, yogur helado, granizado, nieve de garrafa, paleta de hielo, polo de hielo, cucurucho" }
    pt: { label: Sorvetes, for: "sorvete, picolé, gelato, sorbet, torta de sorvete, frozen yogurt, sundae, gelado artesanal, gelado de, sacolé, geladinho, pote de açaí" }
  bakery:
    en: { label: Cakes & biscuits, for: "cake, cupcake, cheesecake, brownie, blondie, cookie, biscuit, shortbread, macaron, doughnut, donut, muffin, pastry, pastries, tart, pie, scone, panettone, flapjack, baklava, cinnamon roll, gateau, torte, traybake, eclair, macaroon, meringue, wafer, waffle, stroopwafel, biscotti, gingerbread, madeleine, stollen, strudel, christmas pudding, cake pop", ignore: "waffle knit, waffle weave" }
    de: { label: Kuchen & Gebäck, for: "*torte, torten, käsekuchen, rührkuchen, schokokuchen, gebäck, keks, kekse, plätzchen, lebkuchen, stollen, brownie, cookie, muffin, macaron, *kuchen, *kekse, waffeln, spekulatius, makronen, baiser, hefezopf", ignore: "pfannkuchen" }
    fr: { label: Gâteaux et biscuits, for: "gâteau, gâteaux, biscuit, tarte, macaron, madeleine, cookie, brownie, pâtisserie, entremets, financier, galette, pain d'épices, sablés, gaufre, gaufrette, cannelé, canelé, bûche de noël, tartelette, palets bretons" }
    es: { label: Tartas y galletas, for: "tarta, bizcocho, galleta, magdalena, brownie, cookie, alfajor, alfajores, polvorones, cupcake, rosquilla, panettone, pastel de, torta de, queque, panqué, ponqué, budín, pan dulce, galletitas, mantecados, roscón, barquillos, churros", ignore: "de pie, del pie" }
    pt: { label: Bolos e biscoitos, for: "bolo, torta, biscoito, bolacha, cookie, brownie, cupcake, panetone, chocotone, pão de mel, alfajor, macaron, pastel de nata, queijada, tarte, queque, sequilho, rosquinha, broa, pão de ló, rocambole, suspiro, pudim" }
  bread:
    en: { label: Bread & breakfast, for: "bread, sourdough, loaf, baguette, bagel, croissant, brioche, granola, muesli, cereal, porridge, oatmeal, pancake mix, bread rolls, burger buns, flatbread, focaccia, ciabatta, pitta, pita, naan, tortilla wraps, crumpet, crispbread, rolled oats, overnight oats, corn flakes, cornflakes" }
    de: { label: Brot & Frühstück, for: "brot, brötchen, vollkornbrot, sauerteigbrot, baguette, croissant, *müsli, granola, porridge, haferflocken, *brot, *brötchen, brezel*, zwieback, toastbrot, cornflakes" }
    fr: { label: Pain et petit-déjeuner, for: "pain de campagne, pain au levain, pain de mie, pain complet, croissant, brioche, viennoiserie, granola, muesli, céréales, pain aux céréales, pain au chocolat, pain de seigle, biscotte, flocons d'avoine" }
    es: { label: Pan y desayuno, for: "pan de molde, pan integral, pan de masa madre, hogaza, cruasán, bollería, granola, muesli, cereales, copos de avena, pan blanco, pan de centeno, pan de caja, pan árabe, pan tostado, medialuna, tortillas de maíz, tortillas de harina, arepa, avena en hojuelas" }
    pt: { label: Pães e café da manhã, for: "pão, pães, croissant, brioche, granola, cereal matinal, aveia, tapioca, torrada, bisnaguinha, tostas, cereais, flocos de aveia, baguete, pão de forma, pão integral, pão francês, pão de centeio" }
  snacks:
    en: { label: Snacks, for: "snack, crisps, potato chips, tortilla chips, popcorn, pretzel, cracker, mixed nuts, roasted nuts, almonds, cashews, peanuts, trail mix, dried fruit, jerky, biltong, snack bar, granola bar, energy bar, corn chips, veggie chips, plantain chips, rice cakes, oatcakes, breadsticks, pork scratchings, pork rinds, pumpkin seeds, sunflower seeds, raisins, medjool dates, dried mango, dried apricots, fruit leather, cereal bar, nut bar, meat sticks, walnut halves, pecan halves, roasted pistachios, roasted hazelnuts, macadamia nuts" }
    de: { label: Snacks, for: "snack, kartoffelchips, popcorn, cracker, nüsse, nussmischung, studentenfutter, trockenfrüchte, müsliriegel, knabber*, *chips, salzstangen, reiswaffeln, erdnüsse, mandeln, cashewkerne, pistazien, datteln, rosinen, fruchtriegel, nussriegel" }
    fr: { label: Snacks, for: "snack, chips, pop corn, crackers, biscuits apéritifs, fruits secs, fruits séchés, barre de céréales, noix de cajou, cacahuètes, amandes grillées, pistaches grillées, gressins, dattes, raisins secs, galettes de riz" }
    es: { label: Snacks, for: "snack, patatas fritas, papas fritas, palomitas, frutos secos, fruta deshidratada, barrita de cereales, picos, nachos, botana, cacahuates, cacahuetes, maní salado, totopos, chicharrones, pochoclo, pipas de girasol, almendras tostadas, pistachos, uvas pasas, dátiles" }
    pt: { label: Snacks, for: "snack, salgadinho, batata chips, pipoca, mix de castanhas, castanha de caju, amendoim, frutas secas, barra de cereal, batatas fritas, frutos secos, castanha do pará, amêndoas torradas, uva passa, tâmaras, biscoito de polvilho, torresmo" }
  spreads:
    en: { label: Jams & spreads, for: "jam, marmalade, fruit preserve, lemon curd, raw honey, wildflower honey, manuka honey, peanut butter, almond butter, nut butter, chocolate spread, hazelnut spread, maple syrup, preserves, fruit spread, fruit conserve, grape jelly, compote, set honey, runny honey, clover honey, acacia honey, heather honey, creamed honey, honeycomb jar, cashew butter, pistachio cream, tahini, golden syrup, agave syrup" }
    de: { label: Aufstriche & Honig, for: "marmelade, *konfitüre, *aufstrich, *honig, nussmus, erdnussbutter, nougatcreme, ahornsirup, marmeladen, *gelee, mandelmus, pflaumenmus, apfelmus, agavendicksaft" }
    fr: { label: Confitures et tartinades, for: "confiture, marmelade, miel, pâte à tartiner, beurre de cacahuète, crème de marrons, sirop d'érable, gelée de fruits, purée d'amande, beurre de cacahuètes, sirop d'agave" }
    es: { label: Mermeladas y untables, for: "mermelada, confitura, miel, crema de cacao, crema de cacahuete, dulce de leche, membrillo, jalea, cajeta, arequipe, manjar, mantequilla de maní, crema de cacahuate, crema de avellanas, sirope de agave" }
    pt: { label: Geleias e pastas, for: "geleia, mel silvestre, mel puro, pasta de amendoim, creme de avelã, compota, melado, mel de abelha, mel de rosmaninho, marmelada, doce de fruta, manteiga de amendoim, xarope de agave" }
  pantry:
    en: { label: Pantry & deli, for: "sauce, hot sauce, chutney, relish, pickle, ketchup, mayonnaise, pesto, olive oil, vinegar, seasoning, spice blend, spice mix, pasta, noodles, soup, flour, cheese, salami, ready meal, salsa, basmati, mustard jar, dijon mustard, wholegrain mustard, salad dressing, marinade, bbq rub, spice rub, curry paste, curry powder, miso, stock cubes, broth, gravy, passata, chopped tomatoes, capers, kimchi, sauerkraut, hummus, peppercorns, sea salt flakes, paprika, spaghetti, penne, tagliatelle, gnocchi, risotto, ramen, couscous, quinoa, lentils, chickpeas, baked beans, jasmine rice, brown rice, baking powder, cake mix, caster sugar, sunflower oil, cheddar, sausage, prosciutto, chorizo, charcuterie, smoked salmon, sardines, anchovies, tuna, green olives, black olives, kalamata olives" }
    de: { label: Feinkost & Vorrat, for: "*sauce, *soße, senf, pesto, olivenöl, essig, *gewürz, gewürzmischung, nudeln, pasta, *suppe, *käse, salami, mehl, rapsöl, *essig, gewürze, *salz, *nudeln, *mehl, *wurst, schinken, brühe, basmatireis, backmischung, eintopf", ignore: "badesalz, spülmaschinensalz, fleckensalz" }
    fr: { label: Épicerie salée, for: "sauce, moutarde, pesto, huile d'olive, vinaigre, épices, tapenade, terrine, rillettes, soupe, fromage, saucisson, farine, vinaigrette, cornichons, poivre noir, fleur de sel, bouillon, riz, lentilles vertes, pâtes artisanales, foie gras, pâté, jambon, confit de canard, plat cuisiné, velouté, thon" }
    es: { label: Despensa, for: "salsa, aceite de oliva, vinagre, especias, conserva, aceitunas, queso, jamón, chorizo, embutido, arroz, harina, paté, aderezo, mayonesa, mostaza de dijon, condimento, sazonador, pimentón, fideos, espaguetis, lentejas, garbanzos, frijoles, porotos, alubias, caldo, sopa, atún, sardinas, anchoas, salchichón, mole" }
    pt: { label: Mercearia, for: "molho, azeite, vinagre, tempero, conserva, macarrão, queijo, salame, arroz, farinha, farofa, antepasto, maionese, condimento, especiarias, pimenta do reino, azeitonas, espaguete, esparguete, feijão, lentilha, grão de bico, sopa, atum, sardinha, bacalhau, presunto, linguiça, chouriço, enchidos" }
questions:
  chocolate:
    kind: tick-any
    types: [chocolate]
    text: { en: "Which chocolate do you like best?", de: "Welche Schokolade mögen Sie am liebsten?", fr: "Quel chocolat préférez-vous ?", es: "¿Qué chocolate te gusta más?", pt: "Qual chocolate você prefere?" }
    answers:
      white:
        en: { label: White, for: "white chocolate, white choc, blonde chocolate, blond chocolate, white bar" }
        de: { label: Weiß, for: "weiß* schokolade, weiße kuvertüre, blonde schokolade" }
        fr: { label: Blanc, for: "chocolat blanc, chocolat blond, dulcey" }
        es: { label: Blanco, for: "chocolate blanco, chocolate rubio, cobertura blanca" }
        pt: { label: Branco, for: "chocolate branco, cobertura branca, chocolate blond" }
      milk:
        en: { label: Milk, for: "milk chocolate, milk choc, mylk chocolate, dark milk, milk bar" }
        de: { label: Vollmilch, for: "vollmilch, vollmilchschokolade, milchschokolade, alpenmilch*" }
        fr: { label: Au lait, for: "chocolat au lait, chocolat lait, tablette lait, lacté" }
        es: { label: Con leche, for: "chocolate con leche, chocolate de leche, cobertura de leche" }
        pt: { label: Ao leite, for: "ao leite, chocolate de leite, dark milk" }
      dark:
        en: { label: Dark, for: "dark chocolate, dark choc, plain chocolate, semisweet, semi sweet, 60 cocoa, 65 cocoa, 70 cocoa, 70 cacao, 70 dark, 72 dark, 75 dark, bittersweet chocolate", likely: "bittersweet" }
        de: { label: Zartbitter, for: "zartbitter*, dunkle schokolade, dunkler schokolade, halbbitter*, edelbitter*, bitterschokolade, 70 kakao" }
        fr: { label: Noir, for: "chocolat noir, tablette noir, noir 70, 70 de cacao, 70 cacao, noir 72, noir 75, noir 65" }
        es: { label: Negro, for: "chocolate negro, chocolate amargo, semiamargo, chocolate oscuro, 70 cacao, chocolate bitter, 60 cacao" }
        pt: { label: Amargo, for: "amargo, meio amargo, 60 cacau, 70 cacau, chocolate intenso, chocolate negro" }
      extra-dark:
        en: { label: Extra dark, for: "extra dark, very dark, 80 cocoa, 85 cocoa, 90 cocoa, 100 cocoa, 80 cacao, 85 cacao, 90 cacao, 100 cacao, 80 dark, 85 dark, 90 dark, 100 dark" }
        de: { label: Extra dunkel, for: "extra dunkel, extra dunkle, 80 kakao, 85 kakao, 90 kakao, 99 kakao, 100 kakao" }
        fr: { label: Très noir, for: "extra noir, noir 80, noir 85, noir 90, noir 100, 85 de cacao, 90 de cacao" }
        es: { label: Extra negro, for: "extra negro, extra amargo, 80 cacao, 85 cacao, 90 cacao, 100 cacao" }
        pt: { label: Extra amargo, for: "extra amargo, 80 cacau, 85 cacau, 90 cacau, 100 cacau" }
  flavours:
    kind: tick-any
    types: [chocolate, sweets, ice-cream, bakery, bread, snacks, spreads]
    text: { en: "Which flavours do you love?", de: "Welche Geschmacksrichtungen lieben Sie?", fr: "Quelles saveurs vous font envie ?", es: "¿Qué sabores te encantan?", pt: "Quais sabores você adora?" }
    answers:
      chocolate:
        en: { label: Chocolate, for: "chocolate, chocolatey, chocolaty, choc, cocoa, cacao, brownie, ganache, fudgy, chocoholic, stracciatella, gianduja", ignore: "cocoa butter, cacao butter" }
        de: { label: Schokolade, for: "*schokolade*, schoko*, kakao, brownie, ganache, stracciatella, zartbitter*, gianduja" }
        fr: { label: Chocolat, for: "chocolat*, choco, cacao*, ganache, brownie, stracciatella, gianduja", ignore: "beurre de cacao" }
        es: { label: Chocolate, for: "chocolate, choco, cacao, brownie, ganache, stracciatella", ignore: "manteca de cacao" }
        pt: { label: Chocolate, for: "chocolate, choco, cacau, brigadeiro, brownie, ganache, chocólatra", ignore: "manteiga de cacau" }
      vanilla:
        en: { label: Vanilla & cream, for: "vanilla, custard, sweet cream, clotted cream, crème brûlée, fior di latte, cheesecake, mascarpone, panna cotta", ignore: "vanilla extract, vanilla flavouring, vanilla flavoring" }
        de: { label: Vanille & Sahne, for: "vanille, vanilleeis, vanillecreme, vanillekipferl, sahnecreme, fior di latte, panna cotta, käsekuchen, mascarpone", ignore: "vanille extrakt" }
        fr: { label: Vanille et crème, for: "vanille, vanillé, crème brûlée, chantilly, crème pâtissière, fior di latte, cheesecake", ignore: "extrait de vanille, arôme naturel de vanille, arôme vanille" }
        es: { label: Vainilla y nata, for: "vainilla, crema pastelera, crema catalana, nata montada, natillas, tarta de queso, leche merengada", ignore: "extracto de vainilla, aroma de vainilla" }
        pt: { label: Baunilha e creme, for: "baunilha, sabor creme, leite ninho, leite condensado, chantilly, cheesecake, pudim", ignore: "extrato de baunilha, aroma de baunilha" }
      caramel:
        en: { label: Caramel & toffee, for: "caramel, caramelised, caramelized, toffee, butterscotch, dulce de leche, honeycomb, maple, brown butter, millionaire*", ignore: "caramel color, caramel colour, caramelised onion, caramelized onion" }
        de: { label: Karamell, for: "karamell*, *karamell, caramel, toffee, dulce de leche, krokant" }
        fr: { label: Caramel, for: "caramel*, toffee, confiture de lait, nougatine, érable", ignore: "colorant caramel" }
        es: { label: Caramelo, for: "caramelo, caramelizad*, toffee, tofe, dulce de leche, cajeta, arequipe, manjar" }
        pt: { label: Caramelo e doce de leite, for: "caramelo, caramelizad*, doce de leite, toffee, churros", ignore: "corante caramelo" }
      berry:
        en: { label: Berries & cherry, for: "berry, berries, strawberry, strawberries, raspberry, raspberries, blueberry, blueberries, blackberry, blackberries, blackcurrant, cranberry, cranberries, cherry, cherries, forest fruit, red fruit", ignore: "cherry tomato*, cherry wood" }
        de: { label: Beeren & Kirsche, for: "*beere, *beeren, erdbeer*, himbeer*, heidelbeer*, johannisbeer*, kirsch*, waldfrucht, cranberry" }
        fr: { label: Fruits rouges, for: "fruits rouges, fraise, framboise, myrtille, cassis, cerise, griotte, groseille, fruits des bois" }
        es: { label: Frutos rojos, for: "frutos rojos, fresa, frutilla, frambuesa, arándano, mora, cereza, frutas del bosque" }
        pt: { label: Frutas vermelhas, for: "frutas vermelhas, morango, framboesa, mirtilo, amora, cereja, frutas silvestres, açaí" }
      citrus:
        en: { label: Citrus, for: "citrus, lemon, lime, orange, grapefruit, yuzu, mandarin, tangerine, clementine, zesty, limoncello, marmalade", ignore: "citrus pectin, citrus fibre, citrus fiber" }
        de: { label: Zitrus, for: "zitrus*, zitrone*, limette*, orange*, mandarine*, grapefruit, yuzu" }
        fr: { label: Agrumes, for: "agrumes, citron*, orange, orangette, pamplemousse, mandarine, clémentine, yuzu" }
        es: { label: Cítricos, for: "cítricos, limón, lima, naranja, mandarina, pomelo, yuzu", ignore: "ácido cítrico" }
        pt: { label: Cítricos, for: "cítricos, limão, laranja, tangerina, mexerica, yuzu", ignore: "ácido cítrico" }
      nutty:
        en: { label: Nutty, for: "nutty, hazelnut, almond, pistachio, pecan, walnut, peanut, cashew, macadamia, praline, marzipan, gianduja, nutella, frangipane", ignore: "almond milk, almond flour, cashew milk, may contain peanut, traces of peanut, contain peanuts, handles peanuts, processes peanuts" }
        de: { label: Nussig, for: "nussig*, haselnuss*, haselnüsse, mandel*, pistazie*, walnuss*, erdnuss*, cashew*, nougat, marzipan", ignore: "spuren von haselnüsse*, spuren von mandel*, spuren von erdnuss*" }
        fr: { label: Praliné et fruits secs, for: "praliné, noisette, amande, pistache, pécan, cacahuète, cajou, gianduja, frangipane", ignore: "lait d'amande, traces d'amande, traces de noisette" }
        es: { label: Frutos secos, for: "avellana, almendra, pistacho, nueces, cacahuete, maní, praliné, turrón, mazapán", ignore: "leche de almendra, trazas de almendra, trazas de cacahuete, trazas de avellana" }
        pt: { label: Castanhas, for: "avelã, amêndoa, pistache, nozes, castanha, amendoim, paçoca, macadâmia, nutella", ignore: "pode conter amendoim, pode conter amêndoa, pode conter avelã, pode conter castanha, amêndoa de cacau, traços de amendoim, conter amendoim, leite de amêndoa" }
      tropical:
        en: { label: Tropical fruit, for: "tropical, mango, pineapple, passion fruit, passionfruit, coconut, banana, guava, lychee, papaya, piña colada, melon, watermelon", ignore: "coconut oil, coconut sugar, coconut fat" }
        de: { label: Exotische Früchte, for: "tropisch*, exotisch*, mango*, ananas, maracuja, passionsfrucht, kokos, kokosnuss, kokosraspel*, banane*, papaya, guave, melone" }
        fr: { label: Fruits exotiques, for: "exotique, tropical*, mangue, ananas, fruit de la passion, coco, banane, litchi, goyave, melon", ignore: "huile de coco, sucre de coco" }
        es: { label: Frutas tropicales, for: "tropical*, mango, piña, maracuyá, fruta de la pasión, coco, plátano, guayaba, papaya, sandía, melón", ignore: "aceite de coco, azúcar de coco" }
        pt: { label: Frutas tropicais, for: "tropical, tropicais, manga, abacaxi, maracujá, coco, banana, goiaba, cupuaçu, graviola, mamão, melancia, ananás", ignore: "óleo de coco, açúcar de coco" }
      orchard:
        en: { label: Apple & peach, for: "apple, pear, peach, peaches, apricot, plum, rhubarb, fig, quince, nectarine", ignore: "apple cider vinegar, apple pectin" }
        de: { label: Apfel & Pfirsich, for: "apfel, äpfel, bratapfel, birne*, pfirsich*, aprikose*, marille*, pflaume*, zwetschge*, rhabarber, feige*, quitte*" }
        fr: { label: Fruits du verger, for: "pomme, poire, pêche, abricot, prune, mirabelle, figue, rhubarbe, coing", ignore: "pomme de terre, pommes de terre" }
        es: { label: Manzana y melocotón, for: "manzana, pera, melocotón, durazno, albaricoque, ciruela, higo, membrillo, damasco, chabacano", ignore: "vinagre de manzana" }
        pt: { label: Maçã e pêssego, for: "maçã, pera, pêssego, damasco, ameixa, figo, alperce, marmelo", ignore: "vinagre de maçã" }
      coffee:
        en: { label: Coffee, for: "coffee, espresso, mocha, cappuccino, latte, tiramisu, affogato, cold brew", ignore: "with coffee, cup of coffee, your coffee, morning coffee, tea or coffee, coffee or tea, coffee break, di latte" }
        de: { label: Kaffee, for: "kaffee, espresso, mokka, cappuccino, latte macchiato, tiramisu", ignore: "zum kaffee, tasse kaffee, kaffee oder tee" }
        fr: { label: Café, for: "café, espresso, moka, cappuccino, tiramisu", ignore: "avec le café, avec un café, pause café, votre café, heure du café" }
        es: { label: Café, for: "café, espresso, moca, capuchino, tiramisú", ignore: "con el café, con un café, taza de café, tu café, acompañar el café" }
        pt: { label: Café, for: "café, espresso, mocha, cappuccino, tiramisu", ignore: "café da manhã, café da tarde, com um café, seu café, hora do café" }
      mint:
        en: { label: Mint, for: "mint, minty, peppermint, spearmint, menthol", ignore: "mint green" }
        de: { label: Minze, for: "minz*, pfefferminz*, menthol" }
        fr: { label: Menthe, for: "menthe, mentholé*, menthol" }
        es: { label: Menta, for: "menta, hierbabuena, mentol" }
        pt: { label: Menta, for: "menta, hortelã, mentol" }
      biscuit:
        en: { label: Cookies & crumbs, for: "cookie dough, cookies and cream, cookies n cream, oreo, biscoff, speculoos, graham cracker, cookie pieces, biscuit pieces, cake batter, birthday cake, s'mores, crumble" }
        de: { label: Keks & Teig, for: "cookie dough, keksteig, keksstück*, oreo, spekulatius, butterkeks*, streusel" }
        fr: { label: Biscuit, for: "cookie dough, pâte à cookie, spéculoos, oreo, éclats de biscuit, crêpe dentelle, crumble" }
        es: { label: Galleta, for: "cookie dough, oreo, lotus, trozos de galleta, sabor galleta, cookies and cream, crumble" }
        pt: { label: Cookies, for: "cookie dough, oreo, cookies and cream, pedaços de biscoito, pedaços de cookie, ovomaltine, crumble" }
      spiced:
        en: { label: Warm spices, for: "cinnamon, ginger, gingerbread, cardamom, chai, nutmeg, spiced, pumpkin spice, clove, snickerdoodle" }
        de: { label: Zimt & Gewürze, for: "zimt*, ingwer, lebkuchen*, kardamom, chai, spekulatius" }
        fr: { label: Épices douces, for: "cannelle, gingembre, pain d'épices, cardamome, chaï, tonka" }
        es: { label: Canela y especias, for: "canela, jengibre, cardamomo, chai, especiad*, anís" }
        pt: { label: Canela e especiarias, for: "canela, gengibre, cardamomo, chai, especiarias, cumaru" }
      salty:
        en: { label: Sweet & salty, for: "salted caramel, sweet and salty, salty sweet, sweet salty, salted chocolate, sea salt caramel, fleur de sel, flaky salt, pretzel" }
        de: { label: Süß-salzig, for: "salzkaramell*, salted caramel, süß salzig*, süß und salzig, fleur de sel, gesalzen* karamell" }
        fr: { label: Sucré-salé, for: "beurre salé, caramel salé, sucré salé, fleur de sel, pointe de sel" }
        es: { label: Dulce y salado, for: "caramelo salado, dulce y salado, flor de sal, escamas de sal, toque de sal" }
        pt: { label: Doce e salgado, for: "caramelo salgado, doce e salgado, flor de sal, toque de sal" }
      sour:
        en: { label: Sour & tangy, for: "sour, tangy, tartness, mouth puckering, sours, fizzy sweets", likely: "fizzy", ignore: "sour cream, sour dough" }
        de: { label: Sauer, for: "sauer, saure*, säuerlich*, brause*" }
        fr: { label: Acidulé, for: "acidulé*, qui pique, piquant et acide" }
        es: { label: Ácido, for: "sabor ácido, pica pica, acidit*, ácidas, agridulce" }
        pt: { label: Azedinho, for: "azedinh*, azedo, azeda, sabor ácido" }
      boozy:
        en: { label: Boozy, for: "boozy, rum, whisky, whiskey, bourbon, brandy, champagne, prosecco, liqueur, amaretto, irish cream, baileys", ignore: "bourbon vanilla, bourbon biscuit, bourbon cream, brandy snap" }
        de: { label: Mit Schuss, for: "rum, whisky, *likör, champagner, amaretto, weinbrand, kirschwasser, mit alkohol" }
        fr: { label: Avec une pointe d'alcool, for: "rhum, whisky, cognac, liqueur, champagne, kirsch, armagnac, grand marnier" }
        es: { label: Con licor, for: "ron, whisky, brandy, licor, cava, amaretto, orujo" }
        pt: { label: Com licor, for: "rum, whisky, licor, conhaque, cachaça, champanhe, amarula" }
      floral:
        en: { label: Tea & floral, for: "matcha, earl grey, green tea, lavender, rose water, rose petal, violet, jasmine, elderflower, hibiscus, orange blossom, floral" }
        de: { label: Tee & Blüten, for: "matcha, earl grey, lavendel, rosenblüte*, veilchen, holunderblüte*, jasmin" }
        fr: { label: Thé et fleurs, for: "matcha, earl grey, lavande, à la rose, violette, jasmin, fleur d'oranger, coquelicot" }
        es: { label: Té y flores, for: "matcha, earl grey, lavanda, violeta, jazmín, azahar, pétalos de rosa" }
        pt: { label: Chá e flores, for: "matcha, earl grey, lavanda, jasmim, hibisco, flor de laranjeira, água de rosas" }
  savoury:
    kind: tick-any
    types: [snacks, pantry]
    text: { en: "Which savoury flavours do you enjoy?", de: "Was mögen Sie Herzhaftes?", fr: "Quelles saveurs salées aimez-vous ?", es: "¿Qué sabores salados te gustan?", pt: "De quais sabores salgados você gosta?" }
    answers:
      salted:
        en: { label: Simply salted, for: "sea salted, lightly salted, ready salted, simply salted, roasted and salted, sea salt flavo*, with sea salt" }
        de: { label: Klassisch gesalzen, for: "gesalzen*, mit meersalz, leicht salzig*" }
        fr: { label: Simplement salé, for: "au sel de mer, sel de guérande, grillé* salé*, légèrement salé*" }
        es: { label: Al punto de sal, for: "punto de sal, con sal marina, ligeramente salad*, con sal" }
        pt: { label: Só com sal, for: "com sal, levemente salgad*, torrad* e salgad*" }
      cheese:
        en: { label: Cheesy, for: "cheese, cheesy, cheddar, parmesan, gouda, nacho, pecorino" }
        de: { label: Käse, for: "käse*, cheddar, parmesan, gouda, cheese" }
        fr: { label: Fromage, for: "fromage, comté, parmesan, emmental, chèvre, cheddar" }
        es: { label: Queso, for: "queso, cheddar, parmesano, manchego" }
        pt: { label: Queijo, for: "queijo, cheddar, parmesão, requeijão, provolone" }
      spicy:
        en: { label: Hot & spicy, for: "spicy, chilli, chili, jalapeño, habanero, sriracha, cayenne, wasabi, fiery, hot sauce, peri peri, harissa" }
        de: { label: Scharf, for: "scharf*, chili*, jalapeño, habanero, feurig*, pikant*, wasabi, sriracha, cayenne*, harissa" }
        fr: { label: Pimenté, for: "piment*, piquant*, relevé, espelette, harissa, wasabi, jalapeño, habanero, sriracha" }
        es: { label: Picante, for: "picante, chile, guindilla, jalapeño, habanero, wasabi, ají, picoso, enchilad*, sriracha" }
        pt: { label: Apimentado, for: "picante, apimentad*, malagueta, jalapeño, habanero, wasabi, piri piri, sriracha" }
      smoky:
        en: { label: Smoky & barbecue, for: "smoky, smokey, smoked, bbq, barbecue, chipotle, hickory, mesquite, bacon" }
        de: { label: Rauchig & BBQ, for: "rauchig*, geräuchert*, bbq, barbecue, chipotle, speck" }
        fr: { label: Fumé et barbecue, for: "fumé, fumée, barbecue, bbq, chipotle, bacon" }
        es: { label: Ahumado y barbacoa, for: "ahumad*, barbacoa, bbq, chipotle, beicon" }
        pt: { label: Defumado e churrasco, for: "defumad*, churrasco, barbecue, chipotle, bacon" }
      herbs:
        en: { label: Herbs & garlic, for: "herb, herby, garlic, garlicky, rosemary, basil, thyme, oregano, chive, pesto, dill, ranch" }
        de: { label: Kräuter & Knoblauch, for: "kräuter*, knoblauch*, rosmarin, basilikum, thymian, bärlauch*" }
        fr: { label: Ail et herbes, for: "ail, herbes, romarin, basilic, thym, ciboulette, origan" }
        es: { label: Ajo y hierbas, for: "ajo, hierbas, romero, albahaca, tomillo, orégano" }
        pt: { label: Alho e ervas, for: "alho, ervas, alecrim, manjericão, orégano, cebola e salsa" }
      tangy:
        en: { label: Tangy, for: "tangy, salt and vinegar, pickled, pickle, balsamic, sour cream, zesty, sweet and sour" }
        de: { label: Säuerlich, for: "säuerlich*, süß sauer, balsamico, eingelegt*, sour cream, salt and vinegar" }
        fr: { label: Acidulé, for: "acidulé*, vinaigré*, balsamique, aigre dou*, pickles" }
        es: { label: Avinagrado, for: "encurtid*, en vinagre, sal y vinagre, balsámico, agridulce, escabeche" }
        pt: { label: Agridoce, for: "agridoce, picles, balsâmico, lemon pepper, sal e vinagre" }
      umami:
        en: { label: Rich & umami, for: "umami, mushroom, porcini, miso, soy sauce, teriyaki, seaweed, black truffle, white truffle, truffle oil", likely: "truffle" }
        de: { label: Umami, for: "umami, trüffel*, steinpilz*, miso, sojasauce, teriyaki" }
        fr: { label: Truffe et umami, for: "umami, truffe, cèpe, champignon, miso, teriyaki" }
        es: { label: Trufa y umami, for: "umami, trufa, boletus, setas, miso, teriyaki" }
        pt: { label: Trufa e umami, for: "umami, trufad*, funghi, cogumelo, missô, shoyu" }
  diet:
    kind: tick-any
    must: true
    text: { en: "Any allergies or dietary needs?", de: "Gibt es Allergien oder Ernährungswünsche?", fr: "Des allergies ou un régime particulier ?", es: "¿Tienes alguna alergia o dieta especial?", pt: "Tem alguma alergia ou restrição alimentar?" }
    answers:
      vegan:
        en: { label: Vegan, for: "vegan, suitable for vegans, 100 plant based, no animal products, no animal ingredients, free from animal products", against: "milk, cream, butter, buttermilk, butterfat, whey, casein, lactose, cheese, yogurt, yoghurt, ghee, egg, honey, beeswax, gelatin, gelatine, carmine, cochineal, shellac, lard, beef, pork, chicken, bovine, fish oil, krill, anchov*, lanolin", ignore: "coconut milk, almond milk, oat milk, soy milk, soya milk, rice milk, cashew milk, plant milk, plant based milk, vegan milk, milk alternative, alternative to milk, milk thistle, with milk, coconut cream, cashew cream, oat cream, ice cream, vegan cream, cream of tartar, cocoa butter, cacao butter, peanut butter, almond butter, cashew butter, nut butter, seed butter, shea butter, coconut butter, vegan butter, butter beans, vegan cheese, coconut yogurt, easter egg, chocolate egg, egg replacer, vegan honey, traces of milk, traces of egg, may contain milk, may contain egg, handles milk, alternative to whey, alternative to fish oil" }
        de: { label: Vegan, for: "vegan*, rein pflanzlich*, 100 pflanzlich*, ohne tierische", against: "milch, vollmilch*, milchpulver, magermilch*, sahne, butter, butterreinfett, molke*, käse, joghurt, eier, hühnerei*, eigelb, vollei*, honig, bienenwachs, gelatine, karmin, schellack, fischöl, lanolin", ignore: "spuren von milch, spuren von eier*, mit milch, pflanzliche milch, vegane butter, veganer käse" }
        fr: { label: Vegan, for: "vegan*, végétalien*, 100 végétal*, sans ingrédient d'origine animale", against: "lait, beurre, crème fraîche, lactosérum, fromage, œuf, oeuf, miel, cire d'abeille, gélatine, carmin, huile de poisson, lanoline", ignore: "lait de coco, lait d'amande, lait d'avoine, lait de soja, lait de riz, lait végétal, beurre de cacao, beurre de cacahuète, beurre de karité, beurre d'amande, traces de lait, traces d'œuf, traces d'oeuf, œuf de pâques, oeuf de pâques" }
        es: { label: Vegano, for: "vegan*, 100 vegetal, sin ingredientes de origen animal", against: "leche, nata, mantequilla, suero lácteo, queso, yogur, huevo, miel, cera de abeja, gelatina, carmín, manteca de cerdo, aceite de pescado, lanolina", ignore: "leche de coco, leche de almendra, leche de avena, leche de soja, leche de arroz, leche vegetal, mantequilla de cacahuete, mantequilla de maní, queso vegano, trazas de leche, trazas de huevo, huevo de pascua, miel de agave" }
        pt: { label: Vegano, for: "vegan*, 100 vegetal, sem ingredientes de origem animal", against: "leite, manteiga, whey, queijo, iogurte, ovo, mel, cera de abelha, gelatina, carmim, banha, óleo de peixe, lanolina", ignore: "leite de coco, leite de amêndoa, leite de aveia, leite de soja, leite de arroz, leite de castanha, leite vegetal, manteiga de cacau, manteiga de amendoim, manteiga de coco, queijo vegano, traços de leite, pode conter leite, ovo de páscoa, ovo vegano" }
      gluten-free:
        en: { label: Gluten-free, for: "gluten free, no gluten, without gluten, free from gluten, free of gluten, suitable for coeliacs, suitable for celiacs, coeliac friendly, celiac friendly, celiac safe", against: "wheat, barley, rye, spelt, semolina, malt extract, durum, couscous, seitan, contains gluten, contain gluten, traces of gluten", ignore: "wheat grass, barley grass, buck wheat, corn semolina" }
        de: { label: Glutenfrei, for: "glutenfrei*, ohne gluten, frei von gluten, bei zöliakie geeignet", against: "weizen, weizenmehl, weizengrieß, hartweizen*, gerste, gerstenmalz*, roggen*, dinkel*, enthält gluten, spuren von gluten" }
        fr: { label: Sans gluten, for: "sans gluten, gluten free, exempt de gluten, convient aux cœliaques", against: "blé, froment, orge, seigle, épeautre, contient du gluten, traces de gluten", ignore: "blé noir, herbe de blé, herbe d'orge" }
        es: { label: Sin gluten, for: "sin gluten, libre de gluten, gluten free, apto para celíacos, apta para celíacos, sin tacc", against: "trigo, cebada, centeno, espelta, contiene gluten, trazas de gluten", ignore: "trigo sarraceno, hierba de trigo, hierba de cebada, no contiene gluten" }
        pt: { label: Sem glúten, for: "sem glúten, não contém glúten, zero glúten, livre de glúten, isento de glúten, gluten free", against: "trigo, cevada, centeio, malte, contém glúten, traços de glúten", ignore: "trigo sarraceno, não contém glúten" }
      dairy-free:
        en: { label: Dairy-free, for: "dairy free, no dairy, without dairy, non dairy, free from dairy, free of dairy, milk free, vegan", against: "milk, cream, butter, buttermilk, buttercream, butterfat, whey, casein, caseinate, cheese, yogurt, yoghurt, ghee, contains dairy, colostrum", ignore: "coconut milk, almond milk, oat milk, soy milk, soya milk, rice milk, cashew milk, plant milk, plant based milk, vegan milk, milk alternative, alternative to milk, milk thistle, coconut cream, cashew cream, oat cream, ice cream, vegan cream, cream of tartar, cocoa butter, cacao butter, peanut butter, almond butter, cashew butter, nut butter, seed butter, shea butter, coconut butter, vegan butter, vegan buttercream, butter beans, vegan cheese, coconut yogurt, alternative to whey" }
        de: { label: Milchfrei, for: "milchfrei*, ohne milch, ohne milchprodukte, frei von milch*, vegan*", against: "milch, vollmilch*, milchpulver, magermilch*, milcheiweiß, milchprotein*, sahne, butter, butterreinfett, molke*, whey, kasein, käse, joghurt, quark", ignore: "pflanzliche milch, vegane butter, veganer käse" }
        fr: { label: Sans produits laitiers, for: "sans produits laitiers, sans lait, sans protéines de lait, vegan*, végétalien*", against: "lait, beurre, crème fraîche, lactosérum, whey, caséine, fromage, yaourt", ignore: "lait de coco, lait d'amande, lait d'avoine, lait de soja, lait de riz, lait végétal, beurre de cacao, beurre de cacahuète, beurre de karité, beurre d'amande" }
        es: { label: Sin lácteos, for: "sin lácteos, sin leche, libre de lácteos, sin proteína de leche, vegan*", against: "leche, nata, mantequilla, suero lácteo, whey, caseína, queso, yogur", ignore: "leche de coco, leche de almendra, leche de avena, leche de soja, leche de arroz, leche vegetal, mantequilla de cacahuete, mantequilla de maní, queso vegano" }
        pt: { label: Sem leite, for: "sem leite, sem laticínios, não contém leite, zero leite, livre de leite, sem proteína do leite, vegan*", against: "leite, manteiga, whey, caseína, queijo, iogurte, requeijão", ignore: "leite de coco, leite de amêndoa, leite de aveia, leite de soja, leite de arroz, leite de castanha, leite vegetal, manteiga de cacau, manteiga de amendoim, manteiga de coco, queijo vegano" }
      nut-free:
        en: { label: Nut-free, for: "nut free, no nuts, without nuts, free from nuts, free of nuts, free from peanuts and tree nuts, no peanuts or tree nuts, nut allergy safe", against: "almond, hazelnut, walnut, cashew, pecan, pistachio, macadamia, brazil nut, pine nut, peanut, praline, marzipan, gianduja, frangipane, contains nuts, contain nuts, contain tree nuts, contains tree nuts, traces of nuts, handles nuts", ignore: "peanut and tree nut free, peanut and nut free" }
        de: { label: Nussfrei, for: "nussfrei*, ohne nüsse, frei von nüssen, ohne schalenfrüchte", against: "mandel*, haselnuss*, haselnüsse*, walnuss*, walnüsse*, cashew*, pekan*, pistazie*, macadamia*, erdnuss, erdnüsse*, erdnussbutter, marzipan, nougat, spuren von nüssen, spuren von schalenfrüchten" }
        fr: { label: Sans fruits à coque, for: "sans fruits à coque, sans noix, exempt de fruits à coque", against: "amande, noisette, noix, cajou, pécan, pistache, macadamia, cacahuète, arachide, praliné, gianduja, frangipane, traces de fruits à coque", ignore: "noix de coco, noix de muscade" }
        es: { label: Sin frutos secos, for: "sin frutos secos, libre de frutos secos, sin frutos de cáscara, sin nueces", against: "almendra, avellana, nuez, nueces, anacardo, pistacho, macadamia, cacahuete, maní, praliné, mazapán, trazas de frutos secos, trazas de frutos de cáscara", ignore: "nuez moscada, nuez de coco" }
        pt: { label: Sem castanhas e amendoim, for: "sem castanhas, sem oleaginosas, sem nozes, livre de castanhas, livre de oleaginosas, nut free", against: "amêndoa, avelã, nozes, castanha, pecã, pistache, macadâmia, amendoim, paçoca, praliné, marzipã", ignore: "amêndoa de cacau" }
      peanut-free:
        en: { label: Peanut-free, for: "peanut free, no peanuts, without peanuts, free from peanuts, free of peanuts, peanut and tree nut free, peanut and nut free", against: "peanut, groundnut, arachis, satay", ignore: "peanut and tree nut free, peanut and nut free" }
        de: { label: Ohne Erdnüsse, for: "erdnussfrei*, ohne erdnüsse, ohne erdnuss, frei von erdnüssen", against: "erdnuss, erdnüsse*, erdnussbutter, erdnussöl, erdnussmus, erdnusskerne" }
        fr: { label: Sans arachide, for: "sans arachide, sans cacahuète, exempt d'arachide", against: "arachide, cacahuète" }
        es: { label: Sin cacahuete, for: "sin cacahuete, sin maní, sin cacahuate, libre de maní", against: "cacahuete, maní, cacahuate" }
        pt: { label: Sem amendoim, for: "sem amendoim, não contém amendoim, livre de amendoim", against: "amendoim, paçoca, pé de moleque" }
      lactose-free:
        en: { label: Lactose-free, for: "lactose free, no lactose, without lactose, zero lactose, free from lactose, dairy free, non dairy, vegan", against: "contains lactose" }
        de: { label: Laktosefrei, for: "laktosefrei*, lactosefrei*, ohne laktose, frei von laktose, milchfrei*, vegan*", against: "enthält laktose" }
        fr: { label: Sans lactose, for: "sans lactose, délactosé*, sans produits laitiers, vegan*, végétalien*", against: "contient du lactose" }
        es: { label: Sin lactosa, for: "sin lactosa, libre de lactosa, deslactosad*, sin lácteos, vegan*", against: "contiene lactosa" }
        pt: { label: Sem lactose, for: "sem lactose, zero lactose, não contém lactose, isento de lactose, lac free, vegan*", against: "contém lactose" }
      sugar-free:
        en: { label: No added sugar, for: "sugar free, no sugar, zero sugar, no added sugar, without sugar, without added sugar, unsweetened, 0g sugar, 0g added sugar, free from sugar", against: "cane sugar, brown sugar, coconut sugar, glucose syrup, corn syrup, golden syrup, maple syrup, agave syrup, invert sugar", ignore: "refined sugar free, no refined sugar" }
        de: { label: Ohne Zuckerzusatz, for: "zuckerfrei*, ohne zucker, ohne zuckerzusatz, ohne zugesetzten zucker, ungesüßt*", against: "rohrzucker, rohrohrzucker, kokosblütenzucker, glukosesirup, invertzucker*, agavendicksaft" }
        fr: { label: Sans sucres ajoutés, for: "sans sucre, sans sucres ajoutés, zéro sucre, non sucré*", against: "sucre de canne, sucre de coco, cassonade, sirop de glucose, sirop d'agave", ignore: "sans sucre raffiné" }
        es: { label: Sin azúcar añadido, for: "sin azúcar, sin azúcares, cero azúcar, libre de azúcar, sin endulzar", against: "azúcar de caña, azúcar moreno, azúcar de coco, jarabe de glucosa, panela", ignore: "sin azúcar refinad*, sin azúcares refinados" }
        pt: { label: Sem adição de açúcar, for: "sem açúcar, zero açúcar*, sem adição de açúcar*, sem açúcares, não adoçado", against: "açúcar mascavo, açúcar demerara, açúcar de coco, açúcar cristal, xarope de glicose", ignore: "sem açúcar refinado" }
      vegetarian:
        en: { label: Vegetarian, for: "vegetarian, suitable for vegetarians, vegan, meat free, meatless, veggie friendly", against: "gelatin, gelatine, beef, pork, chicken, bacon, lard, bovine, porcine, fish oil, krill, anchov*, carmine, cochineal, animal rennet, marine collagen", ignore: "vegan bacon, vegan chicken, alternative to fish oil, beef tomato" }
        de: { label: Vegetarisch, for: "vegetarisch*, vegetarier*, vegan*, fleischlos*, fleischfrei*", against: "gelatine, rindergelatine, schweinegelatine, rindfleisch, schweinefleisch, speck, fischöl, karmin, tierisches lab" }
        fr: { label: Végétarien, for: "végétarien*, vegan*, végétalien*, sans viande", against: "gélatine, porc, bœuf, boeuf, poulet, saindoux, huile de poisson, carmin, collagène marin" }
        es: { label: Vegetariano, for: "vegetarian*, vegan*, sin carne", against: "gelatina, cerdo, pollo, bovino, jamón, aceite de pescado, carmín, colágeno marino" }
        pt: { label: Vegetariano, for: "vegetarian*, vegan*, sem carne", against: "gelatina, frango, bacon, banha, bovino, suíno, óleo de peixe, carmim" }
      egg-free:
        en: { label: Egg-free, for: "egg free, eggless, no egg, without egg, free from egg, vegan", against: "egg, albumen, meringue, mayonnaise", ignore: "easter egg, chocolate egg, egg replacer, flax egg, vegan meringue, vegan mayonnaise" }
        de: { label: Ohne Ei, for: "eifrei*, ohne ei, ohne eier, vegan*", against: "eier, eiern, hühnerei*, eigelb, eiklar, vollei*, baiser" }
        fr: { label: Sans œufs, for: "sans œuf, sans oeuf, vegan*, végétalien*", against: "œuf, oeuf, meringue, albumine", ignore: "œuf de pâques, oeuf de pâques" }
        es: { label: Sin huevo, for: "sin huevo, libre de huevo, vegan*", against: "huevo, yema, merengue, albúmina", ignore: "huevo de pascua" }
        pt: { label: Sem ovos, for: "sem ovo, não contém ovo, livre de ovo, vegan*", against: "ovo, gema, merengue, albumina", ignore: "ovo de páscoa, ovo vegano" }
      soy-free:
        en: { label: Soya-free, for: "soy free, soya free, no soy, no soya, without soy, without soya, free from soy, free from soya, free of soy", against: "soy, soya, soybean, tofu, edamame, miso, tamari" }
        de: { label: Sojafrei, for: "sojafrei*, ohne soja, frei von soja", against: "soja, sojalecithin*, sojaprotein*, sojabohne*, sojamehl, sojaöl, tofu" }
        fr: { label: Sans soja, for: "sans soja, exempt de soja, soy free", against: "soja, tofu, miso, tamari" }
        es: { label: Sin soja, for: "sin soja, sin soya, libre de soja, libre de soya", against: "soja, soya, tofu, miso" }
        pt: { label: Sem soja, for: "sem soja, não contém soja, livre de soja, zero soja", against: "soja, tofu, missô, shoyu" }
      keto:
        en: { label: Keto or low-carb, for: "keto, ketogenic, low carb, zero carb, no carbs, low in carbs, low carbohydrate" }
        de: { label: Keto oder Low Carb, for: "keto, ketogen*, low carb, lower carb, kohlenhydratarm*" }
        fr: { label: Keto ou low carb, for: "keto, cétogène, low carb, pauvre en glucides, faible en glucides" }
        es: { label: Keto o low carb, for: "keto, cetogénic*, low carb, bajo en carbohidratos, baja en carbohidratos" }
        pt: { label: Keto ou low carb, for: "keto, cetogênic*, low carb, baixo carboidrato, zero carboidrato" }
      halal:
        en: { label: Halal, for: "halal, halal certified", against: "pork, lard, porcine, rum, brandy, whisky, liqueur" }
        de: { label: Halal, for: "halal, helal", against: "schweinefleisch, schweinegelatine, schweineschmalz, rum, likör" }
        fr: { label: Halal, for: "halal, hallal", against: "porc, porcine, saindoux, rhum, liqueur" }
        es: { label: Halal, for: "halal, certificado halal", against: "cerdo, porcina, ron, licor" }
        pt: { label: Halal, for: "halal, certificado halal", against: "porco, suíno, suína, banha, rum, licor" }
      kosher:
        en: { label: Kosher, for: "kosher, pareve, parve", against: "pork, lard, porcine, shellfish", ignore: "kosher salt, kosher sea salt" }
        de: { label: Koscher, for: "koscher*, kosher", against: "schweinefleisch, schweinegelatine" }
        fr: { label: Casher, for: "casher, kasher, kosher", against: "porc, porcine, saindoux" }
        es: { label: Kosher, for: "kosher, kasher", against: "cerdo, porcina", ignore: "sal kosher" }
        pt: { label: Kosher, for: "kosher, kasher", against: "porco, suíno, banha", ignore: "sal kosher" }
  moment:
    kind: tick-any
    text: { en: "What is it for?", de: "Wofür ist es gedacht?", fr: "C'est pour quel moment ?", es: "¿Para qué momento es?", pt: "Para qual momento?" }
    answers:
      treat:
        en: { label: Treating myself, for: "treat yourself, treat myself, indulgent, indulgence, indulge, decadent, guilty pleasure, sweet tooth, pick me up, sweet craving", likely: "craving" }
        de: { label: Zum Verwöhnen, for: "verwöhn*, gönnen, naschen, naschkatze*, genussmoment*, belohnung" }
        fr: { label: Me faire plaisir, for: "se faire plaisir, faites vous plaisir, petit plaisir, péché mignon, pause gourmande, envie de sucré" }
        es: { label: Darme un capricho, for: "capricho, antojo, darte un gusto, goloso, tentación" }
        pt: { label: Um mimo para mim, for: "se mimar, indulgente, vontade de doce, adoçar o dia, se presentear, tentação" }
      gift:
        en: { label: A gift, for: "gift, gifting, giftbox, hamper, as a present, selection box, keepsake tin, care package, tied with a ribbon", likely: "ribbon", ignore: "gift card, gift message, gift voucher" }
        de: { label: Als Geschenk, for: "geschenk*, verschenken, präsent*, mitbringsel, aufmerksamkeit" }
        fr: { label: Un cadeau, for: "cadeau, offrir, coffret, ballotin, panier garni" }
        es: { label: Un regalo, for: "regalo, regalar, estuche, cesta, lote gourmet" }
        pt: { label: Um presente, for: "presentear, para presente, de presente, cesta, lembrancinha, caixa presente" }
      sharing:
        en: { label: Sharing or a party, for: "sharing, to share, shareable, party, parties, family size, platter, movie night, gathering, celebration, birthday, wedding, for a crowd, feed a crowd", likely: "crowd", ignore: "third party" }
        de: { label: Zum Teilen & Feiern, for: "zum teilen, party*, feier, gäste, familienpackung, filmabend, geburtstag*, hochzeit*, buffet" }
        fr: { label: À partager, for: "partager, fête, apéritif, apéro, format familial, anniversaire, mariage, buffet" }
        es: { label: Para compartir, for: "compartir, fiesta, formato familiar, celebración, cumpleaños, boda, picoteo" }
        pt: { label: Para compartilhar, for: "compartilhar, dividir, festa, tamanho família, aniversário, casamento, petisco" }
      snack:
        en: { label: Snacking on the go, for: "on the go, snacking, lunchbox, lunch box, snack pack, snack size, individually wrapped, single serve, grab and go, between meals, hiking" }
        de: { label: Für zwischendurch, for: "zwischendurch, unterwegs, brotdose, pausensnack, einzeln verpackt*, to go" }
        fr: { label: Un en-cas, for: "en cas, goûter, à emporter, petit creux, grignot*, sachet individuel, nomade" }
        es: { label: Entre horas, for: "entre horas, merienda, para llevar, tentempié, envase individual, recreo" }
        pt: { label: Um lanche rápido, for: "lanche, lanchinho, lancheira, levar na bolsa, embalagem individual, entre as refeições" }
      breakfast:
        en: { label: Breakfast, for: "breakfast, brunch, on toast, start your day, start the day, on porridge, on pancakes, over pancakes, in oatmeal", likely: "porridge, oatmeal, pancakes" }
        de: { label: Zum Frühstück, for: "frühstück*, brunch, aufs brot, müsli, start in den tag" }
        fr: { label: Le petit-déjeuner, for: "petit déjeuner, petit déj, brunch, tartine, à tartiner" }
        es: { label: El desayuno, for: "desayun*, brunch, tostadas, empezar el día" }
        pt: { label: Café da manhã, for: "café da manhã, brunch, torrada, começar o dia, matinal" }
      dessert:
        en: { label: Dessert, for: "dessert, after dinner, dinner party, a la mode, for pudding", likely: "pudding" }
        de: { label: Als Dessert, for: "dessert*, nachtisch, nachspeise*, nach dem essen" }
        fr: { label: Le dessert, for: "dessert, fin de repas, après le repas, mignardise" }
        es: { label: El postre, for: "postre, sobremesa, después de comer, después de cenar" }
        pt: { label: Sobremesa, for: "sobremesa, depois do almoço, após as refeições" }
      cooking:
        en: { label: Cooking & baking, for: "for baking, for cooking, in baking, in cooking, home baking, marinade, marinating, stir fry, stir fries, couverture, salad dressing, weeknight meals, stews" }
        de: { label: Zum Kochen & Backen, for: "zum kochen, zum backen, zum braten, verfeinern, marinieren, kuvertüre, würzen" }
        fr: { label: Cuisiner, for: "cuisiner, en cuisine, à pâtisser, marinade, assaisonner, chocolat de couverture" }
        es: { label: Para cocinar, for: "cocinar, para repostería, hornear, marinar, aliñar, guisos, para fundir" }
        pt: { label: Para cozinhar, for: "cozinhar, uso culinário, suas receitas, marinar, temperar, para derreter, forneável" }
      kids:
        en: { label: Treats for children, for: "for kids, kids love, kid friendly, my kids, party bags, after school" }
        de: { label: Für Kinder, for: "für kinder, kindergeburtstag, pausenbrot" }
        fr: { label: Pour les enfants, for: "pour les enfants, goûter des enfants" }
        es: { label: Para los peques, for: "para niños, los peques, merienda infantil" }
        pt: { label: Para as crianças, for: "para crianças, criançada, lancheira" }
      coffee:
        en: { label: With tea or coffee, for: "with coffee, with tea, with a cup of, with a cuppa, afternoon tea, coffee break, dunking" }
        de: { label: Zu Kaffee oder Tee, for: "zum kaffee, zum tee, kaffeetafel, kaffeepause" }
        fr: { label: Avec le thé ou le café, for: "avec un café, avec un thé, pause café, heure du thé" }
        es: { label: Con el café o el té, for: "con el café, con el té, merienda" }
        pt: { label: Com café ou chá, for: "com café, com chá, café da tarde, cafezinho" }
      holiday:
        en: { label: Christmas and Easter, for: "christmas, easter, halloween, advent calendar, valentine*, stocking filler, thanksgiving" }
        de: { label: Weihnachten und Ostern, for: "weihnacht*, ostern, osterhase*, adventskalender" }
        fr: { label: Noël et Pâques, for: "noël, pâques, calendrier de l'avent" }
        es: { label: Navidad y Pascua, for: "navidad, navideñ*, pascua, adviento" }
        pt: { label: Natal e Páscoa, for: "natal, natalin*, páscoa" }
      sport:
        en: { label: Fuel for sport, for: "post workout, pre workout, energy bar, protein bar, trail mix, after the gym" }
        de: { label: Energie für den Sport, for: "energieriegel, proteinriegel, nach dem sport" }
        fr: { label: Pour le sport, for: "barre énergétique, barre protéinée, après le sport" }
        es: { label: Para el deporte, for: "barrita energética, barrita proteica, después de entrenar" }
        pt: { label: Para o treino, for: "pré treino, pós treino, barra de proteína" }
  texture:
    kind: tick-any
    types: [chocolate, sweets, ice-cream, bakery, bread, snacks, spreads]
    text: { en: "Which textures do you like?", de: "Welche Konsistenz mögen Sie?", fr: "Quelles textures aimez-vous ?", es: "¿Qué texturas te gustan?", pt: "De quais texturas você gosta?" }
    answers:
      creamy:
        en: { label: Smooth & creamy, for: "creamy, smooth, silky, velvety, melt in the mouth, melt in your mouth, melts in your mouth, mousse, ganache" }
        de: { label: Zart & cremig, for: "cremig*, zartschmelzend*, samtig*, sahnig*, mousse" }
        fr: { label: Fondant et crémeux, for: "crémeu*, fondant*, onctueu*, velouté*, mousse" }
        es: { label: Suave y cremosa, for: "cremos*, sedos*, untuos*, se derrite, fundente, mousse" }
        pt: { label: Lisa e cremosa, for: "cremos*, aveludad*, derrete na boca, mousse, ganache" }
      crunchy:
        en: { label: Crisp & crunchy, for: "crunchy, crunch, crispy, crisp, crackly, crusty, wafer, brittle" }
        de: { label: Knusprig, for: "knusp*, knackig*, kross*, crunch*, krokant" }
        fr: { label: Croustillant, for: "croustillant*, croquant*, craquant*, feuilletine, crunchy" }
        es: { label: Crujiente, for: "crujiente, crocante, crocanti, barquillo, crunchy" }
        pt: { label: Crocante, for: "crocante, crocância, sequinh*, wafer, crunchy" }
      chewy:
        en: { label: Chewy & gooey, for: "chewy, gooey, fudgy, molten, gummy, squidgy, oozing, sticky toffee", likely: "sticky" }
        de: { label: Weich & saftig, for: "saftig*, chewy, flüssig* kern, zum kauen" }
        fr: { label: Coulant et tendre, for: "coulant*, à mâcher, mi cuit, gélifié*, tendre" }
        es: { label: Jugosa y melosa, for: "jugos*, melos*, masticable, corazón líquido, coulant" }
        pt: { label: Molhadinha ou puxa-puxa, for: "molhadinh*, puxa puxa, mastigáve*, recheio cremoso, úmid*" }
      fluffy:
        en: { label: Light & fluffy, for: "fluffy, airy, sponge, pillowy, whipped, soft baked, light as air" }
        de: { label: Locker & luftig, for: "locker*, luftig*, fluffig*, biskuit*" }
        fr: { label: Léger et moelleux, for: "moelleu*, aérien*, aéré*, génoise" }
        es: { label: Ligera y esponjosa, for: "esponjos*, airead*, tiern*, mullid*" }
        pt: { label: Leve e fofinha, for: "fofinh*, fofo, aerad*, pão de ló, massa leve" }
      chunky:
        en: { label: Full of chunks, for: "chunk, chunky, mix ins, chocolate chip, cookie pieces, nut pieces, fruit pieces, studded with", likely: "loaded with, studded" }
        de: { label: Mit Stückchen, for: "stückchen, *stückchen, stückig*, chunks, ganze nüsse" }
        fr: { label: Avec des morceaux, for: "morceaux, éclats, pépites, noisettes entières" }
        es: { label: Con trocitos, for: "trocitos, trozos, tropezones, pepitas, chispas" }
        pt: { label: Com pedaços, for: "pedaços, pedacinhos, gotas de chocolate, pedaçud*, granulado" }
  heat:
    kind: pick-one
    ordered: true
    types: [pantry, snacks]
    text: { en: "How much heat do you like?", de: "Wie scharf darf es sein?", fr: "Quel niveau de piquant aimez-vous ?", es: "¿Cuánto picante te gusta?", pt: "Quanta pimenta você gosta?" }
    answers:
      mild:
        en: { label: Mild, for: "not spicy, no heat, gentle heat, low heat level, mildly spiced, mild heat, mild spice, mild salsa, mild curry, mild chilli, mild chili, mild sauce, heat level mild, heat mild, mild spiciness", likely: "mild" }
        de: { label: Mild, for: "mild, milde*, nicht scharf, ohne schärfe, leichte schärfe" }
        fr: { label: Doux, for: "non piquant*, peu piquant*, piment doux, sauce douce, légèrement relevé*" }
        es: { label: Suave, for: "no pica, no picante, picante suave, poco picante, picor suave" }
        pt: { label: Suave, for: "sem pimenta, picância suave, ardência leve, ardência baixa, pouco picante" }
      medium:
        en: { label: A little kick, for: "medium heat level, medium hot, medium spicy, medium spice, little kick, slight kick, jalapeño, chipotle, sweet chilli, sweet chili, with a kick, has a kick", likely: "a kick" }
        de: { label: Mittelscharf, for: "mittelscharf*, pikant*, mittlere schärfe, angenehme schärfe, jalapeño" }
        fr: { label: Relevé, for: "relevé, relevée, moyennement piquant*, espelette, jalapeño" }
        es: { label: Medio, for: "picante medio, picor medio, toque picante, ligeramente picante, jalapeño" }
        pt: { label: Médio, for: "picância média, ardência média, levemente picante, jalapeño, dedo de moça" }
      hot:
        en: { label: Very hot, for: "very hot, extra hot, super hot, fiery, very spicy, extra spicy, habanero, scotch bonnet, ghost pepper, carolina reaper, scorpion, naga" }
        de: { label: Sehr scharf, for: "sehr scharf*, extra scharf*, feurig*, höllisch*, habanero, carolina reaper" }
        fr: { label: Très piquant, for: "très piquant*, extra fort*, très fort*, habanero, carolina reaper" }
        es: { label: Muy picante, for: "muy picante, extra picante, extrapicante, habanero, carolina reaper" }
        pt: { label: Muito picante, for: "muito picante, extra forte, ardência alta, picância alta, habanero, carolina reaper" }
  preferences:
    kind: tick-any
    text: { en: "What do you look for in your food?", de: "Worauf legen Sie beim Essen Wert?", fr: "Qu'est-ce qui compte pour vous ?", es: "¿Qué valoras en lo que comes?", pt: "O que você valoriza no que come?" }
    answers:
      organic:
        en: { label: Organic, for: "organic, organically grown, soil association, usda organic", likely: "gots", ignore: "organic shape, organic form, organic lines" }
        de: { label: Bio, for: "bio, biologisch* anbau, kba, gots, demeter, bioland, biobaumwolle" }
        fr: { label: Bio, for: "bio, biologique, gots, ecocert, label ab" }
        es: { label: Ecológico, for: "ecológic*, orgánic*, bio, gots", ignore: "formas orgánicas" }
        pt: { label: Orgânico, for: "orgânic*, gots, ibd, agroecológic*", ignore: "formas orgânicas, formato orgânico" }
      handmade:
        en: { label: Handmade, for: "handmade, hand made, handcrafted, hand crafted, made by hand, artisan, artisanal, hand painted, hand poured", likely: "handwoven, hand woven, hand stitched, small batch" }
        de: { label: Handgemacht, for: "handgemacht*, handgefertigt*, handarbeit, von hand, handbemalt*, manufaktur, handwerklich*" }
        fr: { label: Fait main, for: "fait main, faite main, à la main, artisanal*, artisan", ignore: "lavage à la main, laver à la main" }
        es: { label: Hecho a mano, for: "hech* a mano, artesan*, pintad* a mano, elaborad* a mano, tejid* a mano" }
        pt: { label: Feito à mão, for: "feit* à mão, artesana*, pintad* à mão, artesão, artesãs, handmade" }
      natural:
        en: { label: Nothing artificial, for: "all natural, natural ingredients, no artificial, nothing artificial, no additives, additive free, clean label", likely: "no preservatives, preservative free" }
        de: { label: Ohne Zusatzstoffe, for: "ohne zusatzstoffe, ohne künstliche, ohne konservierungsstoffe, natürliche zutaten, ohne geschmacksverstärker" }
        fr: { label: Rien d'artificiel, for: "sans additif, sans conservateur, sans colorant, sans arôme artificiel, ingrédients naturels" }
        es: { label: Nada artificial, for: "sin aditivos, sin conservantes, sin colorantes, ingredientes naturales, 100 natural" }
        pt: { label: Nada artificial, for: "sem aditivos, sem conservantes, sem corantes, ingredientes naturais, 100 natural" }
      lighter:
        en: { label: Less sugar, for: "low sugar, lower sugar, less sugar, reduced sugar, low in sugar, no added sugar, sugar free, lightly sweetened, not too sweet" }
        de: { label: Weniger Zucker, for: "weniger zucker, zuckerarm*, zuckerreduziert*, zuckerfrei*, ohne zuckerzusatz, nicht zu süß" }
        fr: { label: Moins de sucre, for: "moins de sucre, peu sucré*, allégé* en sucre, pauvre en sucre, sans sucre" }
        es: { label: Menos azúcar, for: "menos azúcar, bajo en azúcar*, reducido en azúcar*, sin azúcar*, poco dulce" }
        pt: { label: Menos açúcar, for: "menos açúcar, baixo teor de açúcar*, zero açúcar, sem açúcar, pouco doce, diet" }
      protein:
        en: { label: High in protein, for: "high protein, high in protein, protein packed, protein rich, source of protein, packed with protein" }
        de: { label: Viel Protein, for: "proteinreich*, eiweißreich*, high protein, proteinquelle, viel protein" }
        fr: { label: Riche en protéines, for: "riche en protéines, protéiné, hyperprotéiné*, source de protéines" }
        es: { label: Rico en proteínas, for: "alto en proteína, rico en proteína, proteico, fuente de proteína" }
        pt: { label: Rico em proteínas, for: "rico em proteína, proteico, fonte de proteína, alto teor de proteína" }
      fibre:
        en: { label: Wholegrain & fibre, for: "wholegrain, whole grain, wholemeal, whole wheat, high fibre, high fiber, source of fibre, source of fiber, high in fibre" }
        de: { label: Vollkorn & Ballaststoffe, for: "vollkorn*, ballaststoffreich*, ballaststoffquelle" }
        fr: { label: Riche en fibres, for: "riche en fibres, source de fibres, farine complète, céréales complètes" }
        es: { label: Integral y con fibra, for: "integral*, rico en fibra, alto en fibra, fuente de fibra" }
        pt: { label: Integral e com fibras, for: "farinha integral, pão integral, grãos integrais, rico em fibra, fonte de fibra" }
      fair:
        en: { label: Fairly made, for: "fair trade, fairtrade, fairly traded, ethically made, ethically sourced, direct trade, living wage, fair wages, b corp, rainforest alliance", likely: "ethical" }
        de: { label: Fair hergestellt, for: "fairtrade, fair trade, fair gehandelt*, fair produziert*, fair hergestellt*, faire löhne, direct trade, direkt gehandelt*" }
        fr: { label: Équitable, for: "équitable, éthique, fairtrade, max havelaar, b corp, commerce direct" }
        es: { label: Comercio justo, for: "comercio justo, fairtrade, fair trade, producción ética, comercio directo, b corp" }
        pt: { label: Comércio justo, for: "comércio justo, fair trade, fairtrade, produção ética, comércio direto, agricultura familiar" }

# Wine, spirits, liqueurs, beer and cider.
name: { en: "Wine, beer & spirits", de: "Wein, Bier & Spirituosen", fr: "Vins, bières et spiritueux", es: "Vinos, cervezas y licores", pt: "Vinhos, cervejas e destilados" }
about:
  en: "wine, winery, vineyard, winemaker, tannins, distillery, distilled, abv, cask, whisky, whiskey, gin, rum, tequila, vodka, liqueur, brewery, hops, single malt, on the palate, drink responsibly"
  de: "wein, weingut, rebsorte*, winzer, tannine, brennerei, destillerie, alkoholgehalt, spirituose*, whisky, likör, brauerei, abgang"
  fr: "vin, vignoble, cépage, vigneron, millésime, tanins, distillerie, spiritueux, whisky, rhum, cuvée, bière, fût"
  es: "vino, bodega, viñedo, añada, taninos, destilería, barrica, graduación alcohólica, whisky, ginebra, cerveza, maridaje"
  pt: "vinho, vinícola, safra, taninos, destilaria, teor alcoólico, cachaça, alambique, whisky, cerveja, harmonização, barris"
types:
  wine:
    en: { label: Wine, for: "wine, red wine, white wine, rosé wine, cabernet, merlot, pinot noir, pinot grigio, pinot gris, shiraz, syrah, malbec, chardonnay, sauvignon, riesling, rioja, chianti, barolo, zinfandel, tempranillo, grenache, chenin, chablis, sancerre, tawny port, ruby port, vintage port, sherry, orange wine, dessert wine, fortified wine, port wine, red blend, claret, bordeaux rouge, bordeaux blanc, bourgogne, châteauneuf, beaujolais, côtes du rhône, brunello, barbaresco, barbera, nebbiolo, sangiovese, montepulciano, valpolicella, amarone, primitivo, pinotage, gamay, carmenere, viognier, gewürztraminer, semillon, albariño, vermentino, veltliner, muscadet, soave, gavi, moscato, sauternes, tokaji" }
    de: { label: Wein, for: "wein, weine, rotwein*, weißwein, weißweine, roséwein*, riesling, spätburgunder, grauburgunder, weißburgunder, silvaner, veltliner, primitivo, chardonnay, sauvignon, merlot, portwein, sherry, dornfelder, lemberger, trollinger, zweigelt, blaufränkisch, müller thurgau, scheurebe, weißherbst, spätlese, eiswein, glühwein" }
    fr: { label: Vins, for: "vin, vin rouge, vin blanc, vin rosé, côtes du rhône, chablis, sancerre, saint émilion, beaujolais, pinot noir, chardonnay, sauvignon, merlot, syrah, sauternes, médoc, pomerol, pauillac, margaux, meursault, pouilly, vouvray, gigondas, côtes de provence, crozes hermitage, banyuls" }
    es: { label: Vinos, for: "vino, vino tinto, vino blanco, vino rosado, rioja, ribera del duero, tempranillo, garnacha, albariño, verdejo, malbec, cabernet, chardonnay, jerez, oporto, crianza, gran reserva, priorat, mencía, monastrell, godello, torrontés, bonarda, txakoli, moscatel, amontillado, pedro ximénez" }
    pt: { label: Vinhos, for: "vinho, vinho tinto, vinho branco, vinho rosé, vinho do porto, cabernet, merlot, malbec, carménère, tannat, pinot noir, chardonnay, sauvignon, syrah, vinho verde, vinho madeira, touriga, alvarinho, douro tinto, alentejo tinto, moscatel de setúbal" }
  sparkling:
    en: { label: Sparkling wine, for: "sparkling wine, champagne, prosecco, cava, crémant, brut, pet nat, spumante, franciacorta, blanc de blancs, sparkling rosé, lambrusco, sekt, blanc de noirs, asti, cap classique, pétillant naturel, frizzante, sparkling shiraz" }
    de: { label: Sekt & Champagner, for: "sekt, winzersekt, champagner, schaumwein*, perlwein, prosecco, secco, crémant, cava, brut, rieslingsekt, jahrgangssekt" }
    fr: { label: Champagnes et bulles, for: "champagne, crémant, vin effervescent, vin pétillant, mousseux, prosecco, pet nat, blanc de blancs, blanquette, clairette de die" }
    es: { label: Espumosos, for: "cava, champán, champagne, vino espumoso, espumante, prosecco, brut, corpinnat, espumoso, champaña, vino de aguja" }
    pt: { label: Espumantes, for: "espumante, vinho espumante, champagne, champanhe, prosecco, frisante, brut, lambrusco, moscatel espumante, vinho frisante" }
  whisky:
    en: { label: Whisky, for: "whisky, whiskey, whiskies, scotch, bourbon, single malt, blended malt, rye whiskey, straight rye, single grain, rye whisky, corn whiskey, pot still whiskey, sour mash, moonshine" }
    de: { label: Whisky, for: "whisky, whiskey, single malt, scotch, bourbon, blended malt" }
    fr: { label: Whiskies, for: "whisky, whiskies, whiskey, single malt, bourbon, blended malt" }
    es: { label: Whisky, for: "whisky, whiskies, whiskey, güisqui, single malt, bourbon" }
    pt: { label: Whisky, for: "whisky, whiskey, uísque, single malt, bourbon, scotch" }
  gin-vodka:
    en: { label: Gin & vodka, for: "gin, london dry, old tom, sloe gin, genever, vodka, aquavit, dry gin, pink gin, jenever, akvavit" }
    de: { label: Gin & Wodka, for: "gin, london dry, wodka, vodka, genever, aquavit, doppelkorn, korn, wacholderschnaps" }
    fr: { label: Gins et vodkas, for: "gin, london dry, vodka, aquavit, genièvre" }
    es: { label: Ginebra y vodka, for: "ginebra, gin, london dry, vodka" }
    pt: { label: Gin e vodca, for: "gin, gim, london dry, vodka, vodca" }
  rum:
    en: { label: Rum & cachaça, for: "rum, spiced rum, dark rum, white rum, rhum, cachaça, rhum agricole, navy rum, aged rum, golden rum, clairin" }
    de: { label: Rum & Cachaça, for: "rum, rhum, spiced rum, cachaça, rumverschnitt" }
    fr: { label: Rhums et cachaças, for: "rhum, rhum arrangé, rhum agricole, rum, cachaça, rhum vieux, rhum ambré, clairin" }
    es: { label: Ron y cachaza, for: "ron, rones, rum, cachaza, cachaça, ron añejo, ron blanco, ron dorado" }
    pt: { label: Cachaça e rum, for: "cachaça, aguardente de cana, pinga, caninha, rum, cachaça envelhecida" }
  spirits:
    en: { label: "Tequila, brandy & more", for: "tequila, mezcal, sotol, brandy, vsop, xo cognac, vs cognac, armagnac, calvados, grappa, pisco, eau de vie, absinthe, soju, cognac vsop, fine cognac, applejack, raicilla, bacanora, ouzo, raki, arak, slivovitz, baijiu, shochu, junmai, ginjo, daiginjo" }
    de: { label: "Tequila, Brände & mehr", for: "tequila, mezcal, weinbrand, brandy, vsop, obstbrand, edelbrand, obstler, grappa, calvados, schnaps, absinth, himbeergeist, kirschwasser, williamsbirne, tresterbrand, cognac" }
    fr: { label: Tequilas et eaux-de-vie, for: "tequila, mezcal, eau de vie, eaux de vie, cognac, armagnac, calvados, grappa, pisco, absinthe, marc de bourgogne, saké" }
    es: { label: "Tequila, brandy y más", for: "tequila, mezcal, mezcales, brandy, coñac, pisco, orujo, aguardiente, grappa, sake, singani, destilado de agave, caña paraguaya" }
    pt: { label: "Tequila, conhaque e mais", for: "tequila, mezcal, conhaque, brandy, pisco, grappa, graspa, absinto, saquê, aguardente, bagaceira, medronho" }
  liqueur:
    en: { label: Liqueurs & aperitifs, for: "liqueur, cream liqueur, coffee liqueur, vermouth, amaro, amaretto, limoncello, triple sec, schnapps, sambuca, cocktail bitters, aperitivo, canned cocktail, bottled cocktail, pastis, irish cream, creme de cassis, creme de menthe, curaçao, aromatic bitters, orange bitters, fernet, aperol, campari, advocaat, premixed cocktail, sangria" }
    de: { label: Liköre & Aperitifs, for: "*likör, *liköre, wermut, vermouth, amaro, amaretto, limoncello, magenbitter, aperitivo, kräuterbitter, halbbitter, rumtopf" }
    fr: { label: Liqueurs et apéritifs, for: "liqueur, crème de cassis, vermouth, pastis, limoncello, amaretto, triple sec, pineau, ratafia, apéritif, guignolet, génépi, crème de mûre, anisette" }
    es: { label: Licores y vermuts, for: "licor, licores, vermut, vermú, pacharán, limoncello, amaretto, crema de orujo, triple seco, anís dulce, rompope, mistela, crema de whisky, sangría" }
    pt: { label: Licores e aperitivos, for: "licor, licores, vermute, limoncello, amaretto, bebida mista, coquetel alcoólico, amaro, ginjinha, ginja, amarguinha, catuaba, aperitivo" }
  beer:
    en: { label: Beer & cider, for: "beer, lager, ale, ipa, pale ale, stout, pilsner, pils, wheat beer, gose, cider, perry, hard seltzer, saison, tripel, dubbel, lambic, gueuze, hefeweizen, witbier, kölsch, doppelbock, neipa, dipa, barleywine, barley wine, baltic porter, imperial porter, shandy, radler, mead" }
    de: { label: Bier & Cider, for: "bier, biere, pils, pilsner, weißbier, weizenbier, hefeweizen, bockbier, kellerbier, ipa, pale ale, stout, cider, cidre, helles, märzen, altbier, schwarzbier, starkbier, craftbier, apfelwein" }
    fr: { label: Bières et cidres, for: "bière, ipa, pale ale, stout, pils, lager, cidre, poiré bouché, hydromel, panaché" }
    es: { label: Cervezas y sidras, for: "cerveza, ipa, pale ale, stout, lager, pilsen, sidra, chela, hidromiel" }
    pt: { label: Cervejas e sidras, for: "cerveja, chope, chopp, ipa, pale ale, stout, lager, pilsen, weiss, sidra, hidromel, cerveja artesanal" }
questions:
  colour:
    kind: pick-one
    strict: true
    types: [wine]
    text: { en: "Red, white or rosé?", de: "Rot, weiß oder rosé?", fr: "Rouge, blanc ou rosé ?", es: "¿Tinto, blanco o rosado?", pt: "Tinto, branco ou rosé?" }
    answers:
      red:
        en: { label: Red, for: "red wine, red blend, cabernet, merlot, malbec, shiraz, syrah, tempranillo, rioja, chianti, barolo, primitivo, rosso, vin rouge, tinto, this red, dry red, full bodied red, medium bodied red, light bodied red, colour red, color red, type red, style red, claret, brunello, barbaresco, amarone, beaujolais", against: "white wine, rosé wine, rosato, rosado, rioja blanco, white rioja, blanc de noirs, beaujolais blanc", ignore: "white merlot, cabernet rosé, cabernet sauvignon rosé, cabernet franc rosé, merlot rosé, malbec rosé, shiraz rosé, syrah rosé, tempranillo rosé, rioja rosé, primitivo rosé, beaujolais rosé" }
        de: { label: Rot, for: "rotwein*, spätburgunder, dornfelder, cabernet, merlot, primitivo, lemberger, blaufränkisch, zweigelt, rosso, farbe rot", against: "weißwein, roséwein, weißherbst, blanc de noir*", ignore: "spätburgunder rosé, dornfelder rosé, merlot rosé, cabernet rosé, primitivo rosé, cabernet blanc" }
        fr: { label: Rouge, for: "vin rouge, cabernet, merlot, syrah, gamay, couleur rouge, rouge sec, ce rouge, bordeaux rouge, bourgogne rouge", against: "vin blanc, vin rosé, ce rosé, blanc de noirs", ignore: "cabernet d'anjou, syrah rosé, gamay rosé, merlot rosé" }
        es: { label: Tinto, for: "tinto, cabernet, merlot, malbec, tempranillo, syrah", against: "vino blanco, rosado, blanc de noirs", ignore: "tempranillo blanco, malbec rosé, syrah rosé" }
        pt: { label: Tinto, for: "tinto, cabernet, merlot, malbec, tempranillo, syrah, carmenere, tannat", against: "vinho branco, vinho rosé, rosado", ignore: "malbec rosé, merlot rosé, syrah rosé" }
      white:
        en: { label: White, for: "white wine, chardonnay, sauvignon blanc, riesling, pinot grigio, pinot gris, chenin, albariño, chablis, bianco, vin blanc, this white, dry white, crisp white, colour white, color white, type white, style white, white blend, white burgundy, white rioja, rioja blanco, bordeaux blanc, muscadet, soave, gavi", against: "red wine, rosé wine, orange wine, rosato", ignore: "pinot grigio rosé, pinot grigio blush, pinot gris rosé" }
        de: { label: Weiß, for: "weißwein*, riesling, grauburgunder, weißburgunder, chardonnay, sauvignon blanc, silvaner, veltliner, müller thurgau, scheurebe, farbe weiß", against: "rotwein, roséwein" }
        fr: { label: Blanc, for: "vin blanc, chardonnay, sauvignon blanc, riesling, chenin, chablis, couleur blanc, blanc sec, ce blanc, bordeaux blanc, bourgogne blanc, muscadet", against: "vin rouge, vin rosé" }
        es: { label: Blanco, for: "vino blanco, blanco seco, albariño, verdejo, chardonnay, sauvignon blanc, este blanco, tipo blanco, godello, torrontés", against: "vino tinto, rosado" }
        pt: { label: Branco, for: "vinho branco, espumante branco, branco seco, tipo branco, chardonnay, sauvignon blanc, riesling, pinot grigio, alvarinho, este branco, douro branco, verde branco", against: "vinho tinto, vinho rosé" }
      rose:
        en: { label: Rosé, for: "rosé wine, rosé, rosato, rosado, blush, white zinfandel", ignore: "rose petal*, of rose, of roses, rose water, rose hip, rose aroma, rose note, dried rose, wild rose, and roses, violet rose, rose and violet, rose and lychee, lychee and rose, rose to" }
        de: { label: Rosé, for: "rosé, roséwein*, weißherbst, rosato, rotling", ignore: "nach rose" }
        fr: { label: Rosé, for: "vin rosé, rosé", ignore: "pétale* de rose, de rose, robe rose, la rose, poivre rose, pamplemousse rose" }
        es: { label: Rosado, for: "rosado, rosé, clarete", ignore: "pomelo rosado" }
        pt: { label: Rosé, for: "rosé, rosado, rosato" }
  sweetness:
    kind: pick-one
    strict: true
    ordered: true
    types: [wine, sparkling, liqueur, beer]
    text: { en: "Do you prefer dry or sweet?", de: "Mögen Sie es lieber trocken oder süß?", fr: "Vous préférez sec ou doux ?", es: "¿Lo prefieres seco o dulce?", pt: "Você prefere seco ou doce?" }
    answers:
      dry:
        en: { label: Dry, for: "dry, bone dry, brut, trocken, secco, zero dosage, not sweet, not too sweet, fino", ignore: "off dry, medium dry, semi dry, dry hopped, dry hop, dry farmed, dry place, dry summer, dry climate, dry season, dry year, dry vintage, dry conditions, warm and dry, hot and dry, hot dry, dry aged" }
        de: { label: Trocken, for: "trocken, trockene*, knochentrocken, brut, dry, naturherb, extra brut, brut nature, fino", ignore: "trockenen böden, trocken* sommer, trocken* jahr*" }
        fr: { label: Sec, for: "sec, brut, non dosé, zéro dosage, dry, extra brut, brut nature", ignore: "demi sec, fruits secs, raisins secs, triple sec, été sec, climat sec, millésime sec, au sec" }
        es: { label: Seco, for: "seco, brut, dry, sin dosaje, extra brut, brut nature", ignore: "semi seco, frutos secos, triple seco, clima seco, verano seco, lugar seco, año seco" }
        pt: { label: Seco, for: "seco, brut, nature, dry, extra brut, bruto", ignore: "meio seco, semi seco, frutos secos, clima seco, verão seco, local seco" }
      medium:
        en: { label: A little sweet, for: "off dry, medium dry, semi dry, semi sweet, medium sweet, demi sec, slightly sweet, lightly sweet, touch of sweetness, hint of sweetness, halbtrocken, feinherb", likely: "bittersweet" }
        de: { label: Halbtrocken, for: "halbtrocken*, feinherb*, demi sec, dezente süße, leichte süße, feine restsüße, leicht süß, off dry" }
        fr: { label: Légèrement doux, for: "demi sec, légèrement sucré, légèrement doux, pointe de douceur, demi doux, légère sucrosité" }
        es: { label: Semiseco, for: "semiseco, semi seco, semidulce, semi dulce, abocado, ligeramente dulce, toque dulce" }
        pt: { label: Meio seco, for: "meio seco, demi sec, semi seco, meio doce, levemente doce, levemente adocicado, ligeiramente doce" }
      sweet:
        en: { label: Sweet, for: "dessert wine, late harvest, ice wine, icewine, moscato, sauternes, tokaji, tawny, pedro ximénez, cream liqueur, syrupy, dolce, sweet wine, sweet white, sweet red, sweet style, lusciously sweet, richly sweet, sweet and rich, rich and sweet, sweetness sweet, style sweet, sweet liqueur, sweet cider, sweet sherry, doux", likely: "sweet", ignore: "semi sweet, medium sweet, slightly sweet, lightly sweet, sweet spice, sweet tannins, sweet oak, sweet tobacco, tawny colo*, tawny rim, tawny hue" }
        de: { label: Süß, for: "süß, lieblich*, edelsüß*, fruchtsüß*, süßwein*, dessertwein*, beerenauslese, eiswein, sahnelikör, süßer wein, süßer likör, trockenbeerenauslese", likely: "süßer", ignore: "leicht süß" }
        fr: { label: Doux, for: "moelleux, liquoreux, vin doux, cidre doux, vendanges tardives, sauternes, vin de dessert, vin sucré, grains nobles, crème de liqueur", likely: "sucré", ignore: "légèrement sucré" }
        es: { label: Dulce, for: "vendimia tardía, cosecha tardía, pedro ximénez, moscato, vino de postre, vino dulce, tinto dulce, blanco dulce, licor dulce, espumante dulce, dulce natural", likely: "dulce", ignore: "semi dulce, ligeramente dulce, especias dulces, taninos dulces" }
        pt: { label: Doce, for: "tinto suave, branco suave, vinho suave, rosé suave, moscatel, colheita tardia, late harvest, licoroso, vinho doce, espumante doce, licor doce, branco doce, tinto doce", likely: "doce", ignore: "meio doce, levemente doce, especiarias doces, taninos doces, erva doce" }
  flavours:
    kind: tick-any
    text: { en: "Which flavours do you enjoy?", de: "Welche Aromen mögen Sie?", fr: "Quels arômes aimez-vous ?", es: "¿Qué sabores te gustan?", pt: "De quais sabores você gosta?" }
    answers:
      fruity:
        en: { label: Fruity, for: "fruity, fruit forward, ripe fruit, red fruit, dark fruit, black fruit, stone fruit, orchard fruit, tropical, berry, berries, cherry, cherries, plum, blackcurrant, blackberry, raspberry, strawberry, peach, apricot, apple, pear, pineapple, mango, banana, jammy, juicy fruit", likely: "juicy" }
        de: { label: Fruchtig, for: "fruchtig*, fruchtbetont*, beeren, kirsch*, pflaume*, pfirsich*, apfel, birne, aprikose*, himbeer*, brombeer*, tropisch*, cassis, erdbeer*, ananas, zwetschge*, mango" }
        fr: { label: Fruité, for: "fruité*, fruits rouges, fruits noirs, fruits exotiques, fruits mûrs, cerise, cassis, framboise, pêche, abricot, poire, pomme, ananas, fraise, mûre, prune, mangue" }
        es: { label: Afrutado, for: "afrutad*, frutal*, frutos rojos, fruta roja, fruta negra, fruta madura, tropical*, cereza, ciruela, melocotón, manzana, pera, piña, fresa, frambuesa, mora, durazno, albaricoque" }
        pt: { label: Frutado, for: "frutad*, frutas vermelhas, frutas negras, frutas maduras, frutas tropicais, cereja, ameixa, pêssego, maçã, pera, abacaxi, banana, maracujá, morango, framboesa, amora, alperce, frutos vermelhos" }
      fresh:
        en: { label: Fresh & citrusy, for: "citrus*, lemon, lime, grapefruit, zesty, zest, crisp, refreshing, zingy, orange peel, yuzu, bergamot, bright acidity, tangy", ignore: "lemon colo*, pale lemon, wedge of lime, slice of lemon, lime wedge, lemon twist, lime juice, lemon juice" }
        de: { label: Frisch & zitrisch, for: "zitrus*, zitron*, limette*, grapefruit, erfrischend*, spritzig*, knackig*, frische säure, orangenschale*, bergamotte, yuzu" }
        fr: { label: Frais et citronné, for: "agrumes, citron*, pamplemousse, zeste, fraîcheur, rafraîchissant*, vivacité, acidulé*, yuzu, bergamote", ignore: "jaune citron" }
        es: { label: Fresco y cítrico, for: "cítric*, limón, lima, pomelo, toronja, refrescante, frescura, frescor, piel de naranja, bergamota", ignore: "amarillo limón" }
        pt: { label: Fresco e cítrico, for: "cítric*, limão, toranja, tangerina, refrescante, frescor, refrescância, casca de laranja, lima, bergamota", ignore: "amarelo limão" }
      sweet:
        en: { label: Vanilla & caramel, for: "vanilla, caramel, toffee, butterscotch, honey, honeyed, fudge, maple, brown sugar, molasses, treacle, crème brûlée, demerara", ignore: "caramel colo*, added caramel, from molasses, molasses based" }
        de: { label: Vanille & Karamell, for: "vanille*, karamell*, toffee, honig*, melasse, brauner zucker, ahornsirup" }
        fr: { label: Vanille et caramel, for: "vanill*, caramel*, miel, miellé*, toffee, mélasse, sucre roux, cassonade" }
        es: { label: Vainilla y caramelo, for: "vainilla, caramelo, miel, toffee, melaza, azúcar moreno, dulce de leche" }
        pt: { label: Baunilha e caramelo, for: "baunilha, caramelo, mel, toffee, melaço, rapadura, açúcar mascavo, doce de leite", likely: "adocicad*" }
      oaky:
        en: { label: Oaky & woody, for: "oaky, oaked, woody, cedar, barrel aged, cask aged, barrique, toasted wood, toasty oak, toasted oak, charred oak, new oak, oak spice, oak notes, notes of oak, hint of oak, oak aged, aged in oak, french oak, american oak", likely: "oak, tobacco, leather", against: "unoaked, unaged, no oak" }
        de: { label: Holzig, for: "eiche*, holzig*, holznote*, barrique*, fassgereift*, holzfass*, zeder*", likely: "tabak" }
        fr: { label: Boisé, for: "boisé*, chêne, élevé en fût, vieilli en fût, barrique, cèdre", likely: "tabac" }
        es: { label: Con madera, for: "roble, amaderad*, madera, barrica, cedro", likely: "tabaco", ignore: "caja de madera, estuche de madera" }
        pt: { label: Amadeirado, for: "amadeirad*, carvalho, madeira, barrica, amburana, umburana, bálsamo", likely: "tabaco", ignore: "caixa de madeira" }
      spicy:
        en: { label: Warm spice, for: "spicy, spice, spiced, pepper, peppery, peppercorn, cinnamon, clove, nutmeg, ginger, cardamom, allspice", ignore: "spicy food, spicy dishes, ginger ale, ginger beer, bell pepper, green pepper" }
        de: { label: Würzig, for: "würzig*, würze, gewürz, gewürze*, pfeffer, pfeffrig*, zimt*, nelke*, ingwer, kardamom", ignore: "würzigen speisen" }
        fr: { label: Épicé, for: "épicé*, poivr*, cannelle, girofle, muscade, gingembre, cardamome", ignore: "plats épicés, cuisine épicée, poivron" }
        es: { label: Especiado, for: "especiad*, especias, pimienta, canela, clavo, nuez moscada, jengibre, cardamomo", ignore: "platos especiados" }
        pt: { label: Especiarias, for: "especiarias, especiad*, condimentad*, pimenta, picante, canela, cravo, gengibre, cardamomo", ignore: "pratos condimentados, comida picante" }
      smoky:
        en: { label: Smoky, for: "smoky, smokey, smoke, peat, peated, peaty, islay, bonfire, campfire, iodine, mezcal, rauchbier", against: "unpeated" }
        de: { label: Rauchig, for: "rauch, rauchig*, rauchnote*, torf*, getorft*, islay, lagerfeuer, mezcal, rauchbier", against: "ungetorft*" }
        fr: { label: Fumé, for: "fumé, fumée, tourb*, islay, feu de camp, mezcal", ignore: "saumon fumé, pouilly fumé" }
        es: { label: Ahumado, for: "ahumad*, humo, turba, turbado, islay, mezcal", ignore: "salmón ahumado, con ahumados" }
        pt: { label: Defumado, for: "defumad*, fumaça, turfa, turfad*, islay, mezcal", ignore: "salmão defumado, carnes defumadas" }
      floral:
        en: { label: Floral, for: "floral, flowery, blossom, elderflower, violet, rose petal, honeysuckle, jasmine, lavender, white flowers, hibiscus, perfumed, heather notes", likely: "heather" }
        de: { label: Blumig, for: "blumig*, floral*, blüten*, holunderblüte*, veilchen, rosenblüte*, lavendel, jasmin" }
        fr: { label: Floral, for: "floral*, floraux, fleurs blanches, fleur de sureau, violette, acacia, jasmin, aubépine, chèvrefeuille" }
        es: { label: Floral, for: "floral*, flores, azahar, violetas, jazmín, saúco, pétalos, lavanda" }
        pt: { label: Floral, for: "floral, florais, flores, violetas, jasmim, flor de laranjeira, hibisco, lavanda" }
      herbal:
        en: { label: Herbal, for: "herbal, herbaceous, herbs, grassy, juniper, mint, eucalyptus, rosemary, thyme, basil, anise, aniseed, fennel, pine, vegetal, cucumber", ignore: "herb crusted, sprig of mint, sprig of rosemary, mint leaves, slice of cucumber" }
        de: { label: Kräutrig, for: "kräuter*, kräutrig*, wacholder*, grasig*, minze, rosmarin, thymian, anis, eukalyptus" }
        fr: { label: Herbacé, for: "herbacé*, herbes, genièvre, menthe, garrigue, romarin, thym, anis, anisé*, végétal*" }
        es: { label: Herbal, for: "herbal*, herbáce*, hierbas, enebro, menta, romero, tomillo, anís, hinojo, balsámic*" }
        pt: { label: Herbal, for: "herbal, herbáce*, ervas, zimbro, hortelã, menta, alecrim, anis, erva doce, capim" }
      chocolate:
        en: { label: Chocolate & coffee, for: "chocolate, chocolatey, cocoa, cacao, coffee, espresso, mocha, roasted malt, roasty", ignore: "coffee still, with chocolate dessert, chocolate dessert, chocolate cake, with coffee, espresso martini" }
        de: { label: Schokolade & Kaffee, for: "*schokolade*, kakao*, kaffee*, espresso, mokka, röstaromen, röstmalz" }
        fr: { label: Chocolat et café, for: "chocolat*, cacao*, café, moka, torréfi*, torréfaction", ignore: "au chocolat" }
        es: { label: Chocolate y café, for: "chocolate, cacao, café, moca, torrefact*, malta tostada", ignore: "postres de chocolate" }
        pt: { label: Chocolate e café, for: "chocolate, cacau, café, cappuccino, malte torrado", ignore: "sobremesas de chocolate" }
      nutty:
        en: { label: Dried fruit & nuts, for: "dried fruit, raisin, sultana, fig, prune, fruitcake, fruit cake, christmas cake, sherried, sherry cask, oloroso, nutty, almond, hazelnut, walnut, marzipan" }
        de: { label: Trockenobst & Nuss, for: "trockenfrücht*, trockenobst, rosine*, feige*, dattel*, nussig*, mandel*, haselnuss*, marzipan, sherryfass*" }
        fr: { label: Fruits secs, for: "fruits secs, fruits confits, raisins secs, figue, pruneau, amande, noisette, noix, rancio", ignore: "noix de coco, noix de saint jacques" }
        es: { label: Pasas y frutos secos, for: "frutos secos, pasas, higo, dátil*, orejones, almendra, avellana, nueces" }
        pt: { label: Frutas secas e castanhas, for: "frutas secas, uva passa, figo, tâmara, amêndoa, avelã, nozes, castanhas" }
      bitter:
        en: { label: Bitter & hoppy, for: "bitter, bitterness, bittersweet, hoppy, hopped, hop forward, ipa, resinous, amaro, gentian, quinine", ignore: "low bitterness, bitter chocolate, angostura bitters, dash of bitters, dashes of bitters, orange bitters, aromatic bitters" }
        de: { label: Herb & hopfig, for: "herb, herbe, bitter, bittere, hopfig*, hopfenbetont*, hopfengestopft*, ipa, enzian" }
        fr: { label: Amer et houblonné, for: "amer, amère, amertume, houblonné*, ipa, gentiane, résineux" }
        es: { label: Amargo y lupulado, for: "amargo, amarga, amargor, lupulad*, ipa, genciana", ignore: "bajo amargor, chocolate amargo" }
        pt: { label: Amargo e lupulado, for: "amargo, amarga, amargor, lupulad*, ipa, genciana", ignore: "baixo amargor, chocolate amargo" }
      mineral:
        en: { label: Mineral & earthy, for: "mineral, minerality, flinty, flint, chalky, saline, briny, sea salt, earthy, forest floor, wet stone", likely: "maritime", ignore: "mineral water, chalky soil, flint soil, mineral rich soil" }
        de: { label: Mineralisch & erdig, for: "minerali*, feuerstein, salzig*, erdig*, waldboden", likely: "maritim*" }
        fr: { label: Minéral et iodé, for: "minéral*, pierre à fusil, salin*, iodé*, crayeu*", ignore: "eau minérale" }
        es: { label: Mineral y terroso, for: "mineral*, salin*, terros*, sotobosque, yodad*", ignore: "agua mineral" }
        pt: { label: Mineral e terroso, for: "mineral*, minerais, salin*, terros*", likely: "marítim*", ignore: "água mineral" }
  serve:
    kind: tick-any
    types: [whisky, gin-vodka, rum, spirits, liqueur]
    text: { en: "How will it be enjoyed?", de: "Wie soll er getrunken werden?", fr: "Comment sera-t-il dégusté ?", es: "¿Cómo se va a tomar?", pt: "Como a bebida vai ser apreciada?" }
    answers:
      neat:
        en: { label: Sipped neat, for: "neat, sipping, sipper, on its own, straight up, drink it straight, drop of water, splash of water, digestif, snifter, sip it neat, sip slowly, sipped neat, sipped slowly", likely: "sip, sipped, dram", ignore: "sipping on a cocktail" }
        de: { label: Pur, for: "pur, purgenuss, pur genießen, tropfen wasser, nosing*, digestif" }
        fr: { label: Pur, for: "dégustation pure, déguster sec, tel quel, digestif, goutte d'eau, déguste* pur, boire pur, savoure* pur, pur ou, rhum de dégustation", likely: "pur, de dégustation" }
        es: { label: Solo, for: "tomar solo, beber solo, tomarlo solo, disfrutar solo, solo o con, a sorbos, digestivo, copa de balón, tomar* derecho", likely: "derecho" }
        pt: { label: Pura, for: "sem gelo, cowboy, digestivo, bebe* puro, bebe* pura, aprecia* puro, aprecia* pura, consum* puro, consum* pura, degusta* puro, degusta* pura, puro ou, pura ou", likely: "puro, pura, degustação, degustar", ignore: "puro malte, pura cana" }
      ice:
        en: { label: Over ice, for: "on the rocks, over ice, with ice, on ice, ice cube, cube of ice" }
        de: { label: Auf Eis, for: "auf eis, mit eis, on the rocks, eiswürfel*" }
        fr: { label: Sur glace, for: "sur glace, glaçon, on the rocks, glace pilée" }
        es: { label: Con hielo, for: "hielo, on the rocks, en las rocas" }
        pt: { label: Com gelo, for: "com gelo, pedras de gelo, on the rocks, muito gelo, cubos de gelo" }
      cocktail:
        en: { label: In cocktails, for: "cocktail, mixolog*, bartender, martini, negroni, old fashioned, manhattan, margarita, mojito, daiquiri, caipirinha, whiskey sour, whisky sour, mai tai, paloma, spritz, tiki", ignore: "old fashioned way, old fashioned method, fruit cocktail" }
        de: { label: In Cocktails, for: "cocktail*, zum mixen, martini, negroni, old fashioned, margarita, mojito, daiquiri, caipirinha, spritz" }
        fr: { label: En cocktail, for: "cocktail, mixolog*, martini, negroni, old fashioned, margarita, mojito, ti punch, caïpirinha, spritz" }
        es: { label: En cócteles, for: "cóctel*, cocktail, mixolog*, martini, negroni, margarita, mojito, daiquiri, caipiriña, paloma" }
        pt: { label: Em drinques, for: "drink, drinque, coquetel*, coquetéis, caipirinha, caipiroska, batida, negroni, martini, margarita, mojito, rabo de galo" }
      mixer:
        en: { label: With a mixer, for: "mixer, tonic, highball, with soda, soda water, cola, coke, ginger ale, ginger beer, lemonade, long drink, mixed drink, for mixing, moscow mule", likely: "mixing, mule", ignore: "cola notes, notes of cola, cola cubes" }
        de: { label: Als Longdrink, for: "longdrink*, tonic, highball, cola, soda, ginger ale, ginger beer, zum mischen", likely: "mischen" }
        fr: { label: En long drink, for: "long drink, tonic, highball, cola, soda, ginger beer, eau gazeuse, allongé de", likely: "allongé" }
        es: { label: En combinado, for: "combinado, tónica, gin tonic, gintonic, refresco, cola, cubata, highball, trago largo" }
        pt: { label: Com tônica ou refrigerante, for: "tônica, gin tonic, refrigerante, água de coco, highball, long drink, cuba libre, com energético", likely: "energético" }
      shots:
        en: { label: As chilled shots, for: "shooter, ice cold, from the freezer, as a shot, as shots, shot glass, chilled shot", likely: "shot, well chilled" }
        de: { label: Als eiskalter Shot, for: "shot, eiskalt*, eisgekühlt*, stamperl", likely: "kurzer" }
        fr: { label: En shot glacé, for: "shot, shooter, givré, frappé", likely: "bien glacé" }
        es: { label: En chupitos, for: "chupito, shot, caballito", likely: "muy frío, bien frío" }
        pt: { label: Em shots gelados, for: "shot, shots gelados", likely: "bem gelad*, geladinha, trincando" }
  body:
    kind: pick-one
    ordered: true
    text: { en: "Do you like it light or full of flavour?", de: "Darf es eher leicht oder kräftig sein?", fr: "Vous aimez plutôt léger ou puissant ?", es: "¿Te gusta más ligero o con cuerpo?", pt: "Você prefere algo leve ou encorpado?" }
    answers:
      light:
        en: { label: Light & easy, for: "light bodied, light body, lighter style, easy drinking, easy to drink, easy going, quaffable, crushable, session, sessionable, chillable, light and fresh, light and crisp, light and fruity, light and refreshing, light and delicate", likely: "light and, delicate, gentle" }
        de: { label: Leicht & süffig, for: "leichter wein, leichter körper, leicht und, leichtfüßig*, süffig*, unkompliziert*, filigran*, mild, milde*" }
        fr: { label: Léger et facile, for: "léger et, vin léger, bière légère, facile à boire, gouleyant*, délicat, désaltérant*, vin de soif, aérien" }
        es: { label: Ligero y fácil, for: "cuerpo ligero, ligero y, ligera y, vino ligero, fácil de beber, fácil de tomar, delicado, liviano" }
        pt: { label: Leve e fácil, for: "corpo leve, leve e, vinho leve, cerveja leve, fácil de beber, leveza, delicado, descomplicado" }
      medium:
        en: { label: Smooth & rounded, for: "medium bodied, medium body, medium to full, smooth, rounded, mellow, supple, silky, velvety, soft tannins" }
        de: { label: Weich & rund, for: "mittler* körper, mittelkräftig*, weich, weiche*, rund, samtig*, geschmeidig*, harmonisch*" }
        fr: { label: Souple et rond, for: "souple, rond, ronde, rondeur, soyeu*, velouté*, tanins fondus, moyennement corsé" }
        es: { label: Suave y redondo, for: "cuerpo medio, medio cuerpo, redondo, sedoso, aterciopelad*, taninos suaves, paso suave" }
        pt: { label: Macio e redondo, for: "corpo médio, médio corpo, macio, macia, maciez, redondo, aveludad*, sedoso" }
      full:
        en: { label: Bold & full, for: "full bodied, full body, bold, powerful, robust, rich and, big red, tannic, firm tannins, cask strength, barrel proof, navy strength, overproof, heavily peated, imperial stout, imperial ipa, intense flavo*, rich and intense", likely: "intense, concentrated, imperial" }
        de: { label: Kräftig & voll, for: "kräftig*, kraftvoll*, vollmundig*, körperreich*, voller körper, wuchtig*, opulent*, tanninreich*, fassstärke" }
        fr: { label: Puissant et corsé, for: "puissant*, corsé*, charpenté*, tannique, ample, opulent*, concentré, brut de fût, robuste" }
        es: { label: Intenso y con cuerpo, for: "con cuerpo, mucho cuerpo, gran cuerpo, cuerpo completo, potente, robusto, corpulento, carnoso, estructurado, tánico" }
        pt: { label: Intenso e encorpado, for: "encorpad*, potente, robusto, estruturado, taninos firmes, corpo intenso, cask strength" }
  food:
    kind: tick-any
    types: [wine, sparkling, beer]
    text: { en: "What will you serve it with?", de: "Was gibt es dazu zu essen?", fr: "Avec quoi le servirez-vous ?", es: "¿Con qué lo vas a acompañar?", pt: "Com o que você vai harmonizar?" }
    answers:
      meat:
        en: { label: Red meat, for: "red meat, steak, beef, lamb, venison, barbecue, bbq, grilled meat, roast meat, roasted meat, burger, ribs, stew, brisket, game dishes, game birds, with game, and game, or game", likely: "game" }
        de: { label: Rotes Fleisch, for: "rot* fleisch, dunkl* fleisch, steak, rind*, lamm*, wildgericht*, zu wild, braten, grillfleisch, gegrillt* fleisch, schmorgericht*" }
        fr: { label: Viande rouge, for: "viande rouge, viandes rouges, bœuf, boeuf, agneau, gibier, grillades, barbecue, entrecôte, magret" }
        es: { label: Carnes rojas, for: "carnes rojas, ternera, cordero, caza, asados, parrilla, barbacoa, chuletón, guisos" }
        pt: { label: Carnes vermelhas, for: "carnes vermelhas, churrasco, picanha, cordeiro, costela, carnes grelhadas, carnes assadas, hambúrguer, feijoada" }
      poultry:
        en: { label: Chicken & pork, for: "chicken, poultry, turkey, pork, white meat, veal, duck" }
        de: { label: Geflügel & Schwein, for: "geflügel*, hähnchen*, huhn, hell* fleisch, schwein*, kalb*, ente" }
        fr: { label: Volaille et viande blanche, for: "volaille, poulet, viande blanche, viandes blanches, veau, porc, chapon" }
        es: { label: Aves y cerdo, for: "aves, pollo, pavo, carnes blancas, cerdo, pato" }
        pt: { label: Aves e suínos, for: "aves, frango, carnes brancas, porco, suín*, lombo, pato" }
      fish:
        en: { label: Fish & seafood, for: "fish, seafood, shellfish, oyster, salmon, prawn, shrimp, lobster, crab, scallop, mussels, sushi, ceviche", ignore: "salmon pink, salmon colo*, pale salmon" }
        de: { label: Fisch & Meeresfrüchte, for: "fisch, fischgericht*, meeresfrüchte*, austern, lachs, garnelen, muscheln, sushi" }
        fr: { label: Poisson et fruits de mer, for: "poisson, fruits de mer, huîtres, crustacés, coquillages, saint jacques, homard, sushi" }
        es: { label: Pescado y marisco, for: "pescado, marisco, ostras, gambas, pulpo, ceviche, sushi, bacalao" }
        pt: { label: Peixes e frutos do mar, for: "peixe, frutos do mar, camarão, ostras, bacalhau, sushi, ceviche, moqueca" }
      pasta:
        en: { label: Pasta & pizza, for: "pasta, pizza, risotto, lasagne, lasagna, bolognese, spaghetti, italian food, ragu" }
        de: { label: Pasta & Pizza, for: "pasta*, pizza, risotto, nudel*, lasagne, flammkuchen" }
        fr: { label: Pâtes et pizza, for: "pâtes fraîches, des pâtes, plats de pâtes, pizza, risotto, lasagnes, cuisine italienne" }
        es: { label: Pasta y arroces, for: "pasta, pizza, risotto, arroces, paella, lasaña" }
        pt: { label: Massas e pizza, for: "massas, pizza, risoto, lasanha, macarrão, nhoque" }
      cheese:
        en: { label: Cheese & charcuterie, for: "cheese, cheeseboard, charcuterie, cured meat, cheddar, brie, stilton, salami, prosciutto, antipasti" }
        de: { label: Käse & Aufschnitt, for: "*käse, käseplatte, schinken, salami, brotzeit, antipasti, vesper" }
        fr: { label: Fromage et charcuterie, for: "fromage, charcuterie, comté, chèvre, roquefort, raclette, saucisson" }
        es: { label: Quesos y embutidos, for: "queso, embutido, jamón, ibéricos, charcutería, fiambres" }
        pt: { label: Queijos e frios, for: "queijo, tábua de frios, embutidos, charcutaria, presunto, salame, fondue" }
      vegetables:
        en: { label: Salads & vegetables, for: "salad, vegetable, vegetarian dishes, veggie, asparagus, mushroom dishes, light dishes" }
        de: { label: Salat & Gemüse, for: "salat*, gemüse*, spargel*, vegetarisch* gericht*, leichte küche" }
        fr: { label: Salades et légumes, for: "salade, légumes, asperges, plats végétariens, crudités" }
        es: { label: Ensaladas y verduras, for: "ensalada, verduras, espárragos, platos vegetarianos, platos ligeros" }
        pt: { label: Saladas e legumes, for: "salada, legumes, vegetais grelhados, pratos vegetarianos, pratos leves" }
      spicy:
        en: { label: Spicy food, for: "spicy food, spicy dishes, spicy cuisine, curry, curries, thai, indian food, asian, mexican food, tacos" }
        de: { label: Scharfe Gerichte, for: "scharf* gericht*, scharf* speisen, curry*, asiatisch*, thai*, indisch*" }
        fr: { label: Plats épicés, for: "plats épicés, cuisine épicée, curry, asiatique, thaï, cuisine exotique, tajine" }
        es: { label: Comida picante, for: "comida picante, platos picantes, platos especiados, curry, asiática, comida mexicana, tacos" }
        pt: { label: Comida apimentada, for: "apimentad*, pratos condimentados, pratos picantes, curry, asiática, tailandesa, comida mexicana" }
      dessert:
        en: { label: Dessert, for: "dessert, pudding, cheesecake, fruit tart, with chocolate, with cake, ice cream, pastries" }
        de: { label: Dessert, for: "dessert*, nachtisch, süßspeise*, kuchen, nachspeise*" }
        fr: { label: Dessert, for: "dessert, tarte aux, gâteau, pâtisseries, bûche" }
        es: { label: Postres, for: "postre, tartas, repostería, helado, turrón" }
        pt: { label: Sobremesas, for: "sobremesa, tortas doces, bolo, sorvete, panetone" }
      nibbles:
        en: { label: Just nibbles, for: "aperitif, canapé, nibbles, appetiser, appetizer, tapas, snacks", likely: "on its own, by itself" }
        de: { label: Nur Häppchen, for: "aperitif, häppchen, fingerfood, tapas, snacks, solist, vorspeise*" }
        fr: { label: À l'apéritif, for: "apéritif, apéro, amuse bouche, tapas, gougères" }
        es: { label: Un aperitivo, for: "aperitivo, tapas, picoteo, entrantes, canapés, botanas" }
        pt: { label: Petiscos, for: "petisco, aperitivo, canapés, entradinhas, tira gosto, comida de boteco" }
  occasion:
    kind: pick-one
    text: { en: "What is the occasion?", de: "Für welchen Anlass suchen Sie etwas?", fr: "Pour quelle occasion ?", es: "¿Para qué ocasión es?", pt: "Qual é a ocasião?" }
    answers:
      everyday:
        en: { label: A relaxed evening, for: "everyday, every day, weeknight, midweek, casual, house wine, table wine, daily drinker, unwind*, after work, go to bottle", likely: "great value" }
        de: { label: Entspannter Feierabend, for: "alltag*, jeden tag, feierabend*, hauswein, gutswein, literwein, gemütlich* abend" }
        fr: { label: Un moment de détente, for: "quotidien, tous les jours, vin de soif, sans chichi, détente, vin plaisir, afterwork" }
        es: { label: Un rato tranquilo, for: "diario, día a día, todos los días, informal, entre semana, vino de mesa, copeo" }
        pt: { label: Relaxar em casa, for: "dia a dia, cotidiano, casual, descontraíd*, relaxar, happy hour, vinho de mesa" }
      dinner:
        en: { label: A good meal, for: "dinner, food friendly, with food, with a meal, sunday roast, sunday lunch, gastronomic", likely: "entertaining" }
        de: { label: Ein gutes Essen, for: "essensbegleiter, speisebegleiter, speisenbegleiter, zum essen, abendessen, dinner, menü, festessen" }
        fr: { label: Un bon repas, for: "repas, dîner, gastronomi*, à table, déjeuner" }
        es: { label: Una buena comida, for: "cena, gastronómic*, comida familiar, almuerzo, sobremesa" }
        pt: { label: Uma boa refeição, for: "jantar, jantares, almoço, gastronômic*, refeição, refeições" }
      party:
        en: { label: A get-together, for: "party, parties, gathering, with friends, crowd pleaser, crowd pleasing, get together, picnic, barbecue, bbq, poolside" }
        de: { label: Gesellige Runde, for: "party, mit freunden, gesellig*, grillabend*, picknick, gartenfest, terrasse*" }
        fr: { label: Entre amis, for: "entre amis, entre copains, convivial*, soirée, barbecue, pique nique" }
        es: { label: Reunión con amigos, for: "fiesta, con amigos, entre amigos, reunión, reuniones, barbacoa, picnic, terraza" }
        pt: { label: Encontro com amigos, for: "festa, com amigos, com os amigos, entre amigos, churrasco, confraterniza*, piscina, resenha" }
      celebration:
        en: { label: A celebration, for: "celebrat*, special occasion, wedding, anniversary, toasting, raise a toast, new year, milestone, birthday, christmas", ignore: "christmas cake, christmas pudding, christmas spice, celebrated distillery, celebrated winemaker, celebrated producer, most celebrated" }
        de: { label: Ein besonderer Anlass, for: "besonder* anlass, besonder* anlässe, feier, feiern, festlich*, hochzeit, jubiläum, anstoßen, silvester" }
        fr: { label: Une célébration, for: "célébr*, grande occasion, grandes occasions, mariage, anniversaire, fêtes, réveillon, trinquer" }
        es: { label: Una celebración, for: "celebra*, ocasión especial, ocasiones especiales, boda, aniversario, brindis, brindar, navidad" }
        pt: { label: Uma comemoração, for: "comemora*, celebra*, ocasião especial, ocasiões especiais, casamento, aniversário, brindar, réveillon" }
      gift:
        en: { label: A gift, for: "gift, gifting, giftbox, gift boxed, presentation box, presentation tube, as a present, engraved, wooden gift box", likely: "wooden box", ignore: "gift card, gift message" }
        de: { label: Ein Geschenk, for: "geschenk*, verschenken, präsent, holzkiste, mitbringsel" }
        fr: { label: Un cadeau, for: "cadeau, offrir, coffret, étui, caisse bois" }
        es: { label: Un regalo, for: "regalo, regalar, estuche, estuchado, caja de madera" }
        pt: { label: Um presente, for: "presentear, para presente, de presente, presenteável, estojo, caixa de madeira" }
      collection:
        en: { label: For the collection, for: "collector, collectible, collectable, limited edition, limited release, single cask, single barrel, cellaring, age worthy, ageing potential, aging potential, numbered bottle, rare bottling, rare release, rare cask, extremely rare", likely: "rare", ignore: "medium rare, rare steak, rare beef" }
        de: { label: Für die Sammlung, for: "sammler*, limitiert*, rarität*, einzelfass*, single cask, lagerpotenzial, lagerpotential" }
        fr: { label: Pour la collection, for: "collectionneur, édition limitée, rare, single cask, vin de garde, grande garde, potentiel de garde, numérotée" }
        es: { label: Para coleccionar, for: "coleccionista, edición limitada, vino de guarda, potencial de guarda, barrica única, numerada, single cask" }
        pt: { label: Para a coleção, for: "colecionador*, edição limitada, raro, raridade, vinho de guarda, potencial de guarda, numerada, single barrel" }
  age:
    kind: pick-one
    strict: true
    ordered: true
    types: [whisky, rum, spirits]
    text: { en: "How long should it have aged?", de: "Wie lange soll er gereift sein?", fr: "Quel vieillissement préférez-vous ?", es: "¿Cuánto añejamiento prefieres?", pt: "Quanto tempo de envelhecimento você prefere?" }
    answers:
      unaged:
        en: { label: Unaged & clear, for: "unaged, white rum, silver rum, silver tequila, tequila silver, tequila blanco, blanco tequila, tequila plata, mezcal joven, new make, moonshine, rhum blanc, white dog" }
        de: { label: Ungereift & klar, for: "ungereift*, ungelagert*, weißer rum, white rum, blanco, plata, new make, joven" }
        fr: { label: "Blanc, non vieilli", for: "non vieilli*, rhum blanc, agricole blanc, blanco, plata, new make, joven" }
        es: { label: "Blanco, sin añejar", for: "ron blanco, tequila blanco, carta blanca, tequila plata, tequila silver, mezcal joven, sin añejar, sin crianza" }
        pt: { label: "Branca, sem envelhecer", for: "prata, cachaça branca, branquinha, rum branco, carta blanca, blanco, tequila silver, inox, não envelhecid*", ignore: "de prata, e prata" }
      young:
        en: { label: Up to 9 years, for: "reposado, añejo, gold rum, golden rum, vsop, 2 year, 3 year, 4 year, 5 year, 6 year, 7 year, 8 year, 9 year, two years, three years, four years, five years, six years, seven years, eight years, 5yo, 8yo", ignore: "2 years ago, 3 years ago, 5 years ago" }
        de: { label: Bis 9 Jahre, for: "reposado, añejo, vsop, 2 jahre, 3 jahre, 4 jahre, 5 jahre, 6 jahre, 7 jahre, 8 jahre, 9 jahre, drei jahre, fünf jahre" }
        fr: { label: Jusqu'à 9 ans, for: "ambré, élevé sous bois, reposado, vsop, 2 ans, 3 ans, 4 ans, 5 ans, 6 ans, 7 ans, 8 ans, 9 ans" }
        es: { label: Hasta 9 años, for: "reposado, tequila añejo, vsop, 2 años, 3 años, 4 años, 5 años, 6 años, 7 años, 8 años, 9 años" }
        pt: { label: Até 9 anos, for: "cachaça ouro, reposado, 1 ano, um ano, 2 anos, dois anos, 3 anos, três anos, 4 anos, 5 anos, 6 anos, 7 anos, 8 anos, 9 anos" }
      mature:
        en: { label: "10 to 17 years", for: "10 year, 11 year, 12 year, 13 year, 14 year, 15 year, 16 year, 17 year, ten years, twelve years, fifteen years, 10yo, 12yo, 15yo, 10 yr, 12 yr, 15 yr, xo", ignore: "10 years ago, 15 years ago, ten years ago" }
        de: { label: "10 bis 17 Jahre", for: "10 jahre, 11 jahre, 12 jahre, 13 jahre, 14 jahre, 15 jahre, 16 jahre, 17 jahre, zehn jahre, zwölf jahre, xo" }
        fr: { label: "10 à 17 ans", for: "10 ans, 11 ans, 12 ans, 13 ans, 14 ans, 15 ans, 16 ans, 17 ans, xo, hors d'âge" }
        es: { label: De 10 a 17 años, for: "10 años, 11 años, 12 años, 13 años, 14 años, 15 años, 16 años, 17 años, doce años, xo" }
        pt: { label: De 10 a 17 anos, for: "10 anos, 11 anos, 12 anos, 13 anos, 14 anos, 15 anos, 16 anos, 17 anos, doze anos, xo" }
      old:
        en: { label: "18 years or more", for: "18 year old, 19 year old, 20 year old, 21 year, 23 year, 25 year old, 30 year old, 40 year old, aged 18 years, aged for 18 years, aged 20 years, aged 25 years, 18yo, 21yo, 25yo", ignore: "18 years old or, be 18 years old, over 18 years old, least 18 years old, be 21 years, over 21 years, least 21 years, 21 years of age, 21 years or" }
        de: { label: "18 Jahre und mehr", for: "18 jahre, 19 jahre, 20 jahre, 21 jahre, 23 jahre, 25 jahre, 30 jahre alt, 18 years", ignore: "ab 18 jahre, über 18 jahre, mindestens 18 jahre alt, unter 18 jahre" }
        fr: { label: "18 ans et plus", for: "18 ans, 19 ans, 20 ans d'âge, 21 ans, 23 ans, 25 ans, 30 ans d'âge", ignore: "moins de 18 ans, plus de 18 ans, avoir 18 ans, depuis 25 ans" }
        es: { label: "18 años o más", for: "18 años, 19 años, 21 años, 23 años, 25 años, añejado 20 años, añejado 30 años", ignore: "menores de 18 años, mayores de 18 años, mayor de 18 años, hace 25 años" }
        pt: { label: "18 anos ou mais", for: "18 anos, 19 anos, 21 anos, 23 anos, 25 anos, envelhecid* 20 anos, envelhecid* 30 anos", ignore: "menores de 18 anos, maiores de 18 anos, maior de 18 anos, há 25 anos" }
  preferences:
    kind: tick-any
    text: { en: "Is anything else important to you?", de: "Worauf legen Sie besonderen Wert?", fr: "Qu'est-ce qui compte pour vous ?", es: "¿Qué más valoras?", pt: "O que mais é importante para você?" }
    answers:
      organic:
        en: { label: Organic or natural, for: "organic, organically, biodynamic, natural wine, low intervention, minimal intervention, no added sulphites, no added sulfites, demeter" }
        de: { label: Bio oder naturbelassen, for: "bio, biowein*, biologisch*, biodynamisch*, ökologisch*, naturwein*, demeter" }
        fr: { label: Bio ou nature, for: "bio, biologique, biodynami*, vin nature, vin naturel, sans sulfites ajoutés, demeter" }
        es: { label: Ecológico o natural, for: "ecológic*, orgánic*, biodinámic*, vino natural, mínima intervención, sin sulfitos" }
        pt: { label: Orgânico ou natural, for: "orgânic*, biodinâmic*, vinho natural, mínima intervenção, sem sulfitos" }
      craft:
        en: { label: Small producer, for: "small batch, artisan, artisanal, family run, family owned, micro distillery, microbrewery, independent bottler, small producer, boutique winery, craft beer, craft brew*, craft distill*, craft gin, craft spirit, craft cider", likely: "craft", ignore: "we craft, to craft" }
        de: { label: Kleiner Erzeuger, for: "small batch, craft, handwerklich*, manufaktur, familienbetrieb, familienweingut, kleine brennerei" }
        fr: { label: Petit producteur, for: "artisanal*, vigneron indépendant, domaine familial, petit producteur, microbrasserie, small batch" }
        es: { label: Pequeño productor, for: "artesan*, bodega familiar, pequeño productor, pequeños lotes, vino de autor, small batch" }
        pt: { label: Pequeno produtor, for: "artesana*, de alambique, pequeno produtor, pequenos lotes, vinícola familiar, vinícola boutique" }
      award:
        en: { label: Award-winning, for: "award winning, gold medal, silver medal, double gold, trophy, iwsc, decanter world, wine spectator, wine advocate, awarded gold, awarded silver, james suckling", likely: "awarded, suckling" }
        de: { label: Prämiert, for: "prämiert*, preisgekrönt*, goldmedaille, silbermedaille, falstaff, parker punkte, mundus vini" }
        fr: { label: Médaillé, for: "médaill*, vin primé, récompensé*, guide hachette, concours général" }
        es: { label: Premiado, for: "premiad*, medalla, galardonad*, puntos parker, guía peñín" }
        pt: { label: Premiado, for: "premiad*, medalha, duplo ouro, descorchados, pontuado" }
      vegan:
        en: { label: Vegan, for: "vegan, suitable for vegans, unfined, no animal products" }
        de: { label: Vegan, for: "vegan*, ungeschönt*, ohne tierische" }
        fr: { label: Vegan, for: "vegan*, végétalien*, non collé" }
        es: { label: Vegano, for: "vegan*, sin productos animales, sin clarificar" }
        pt: { label: Vegano, for: "vegan*, sem origem animal, sem clarificação" }
      low-alcohol:
        en: { label: Low or no alcohol, for: "alcohol free, non alcoholic, nonalcoholic, no alcohol, low alcohol, lower alcohol, low abv, zero proof, dealcoholi*, de alcoholi*" }
        de: { label: Wenig oder kein Alkohol, for: "alkoholfrei*, ohne alkohol, entalkoholisiert*, alkoholarm*, wenig alkohol" }
        fr: { label: Peu ou pas d'alcool, for: "sans alcool, désalcoolisé*, faible en alcool, peu alcoolisé*" }
        es: { label: Poco o nada de alcohol, for: "sin alcohol, desalcoholizad*, baja graduación, bajo en alcohol" }
        pt: { label: Pouco ou nenhum álcool, for: "sem álcool, zero álcool, desalcoolizad*, baixo teor alcoólico, não alcoólic*" }

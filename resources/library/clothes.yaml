# Everyday and designer clothing.
name: { en: Clothes, de: Mode, fr: Vêtements, es: Ropa, pt: Roupas }
about:
  en: "clothing, clothes, apparel, womenswear, menswear, ready to wear, neckline, sleeveless, long sleeve, hemline, inseam, model wears, model is wearing, knitwear, blouse, dress, skirt, jeans, cardigan, tailoring, high waisted"
  de: "damenmode, herrenmode, oberbekleidung, *ausschnitt, ärmellos*, langarm*, bluse*, kleid, kleider, strickjacke, model trägt, bundhöhe"
  fr: "prêt à porter, vêtement, encolure, manches longues, manches courtes, le mannequin mesure, jupe, chemisier, taille haute, décolleté"
  es: "ropa, prenda, escote, manga larga, manga corta, la modelo mide, falda, blusa, vestido, tiro alto"
  pt: "roupa, vestuário, moda feminina, moda masculina, decote, manga longa, manga curta, modelo veste, saia, vestido, cintura alta"
synonyms: ["t-shirts, tees, tee shirts", "sweaters, jumpers, pullovers, knitwear, knits", "trousers, pants", "polo shirts, polos", "sweatpants, joggers, track pants", "hoodies, hooded sweatshirts", "tank tops, tanks"]
types:
  tops:
    en: { label: Tops and shirts, for: "top, t shirt, tshirt, tee, shirt, blouse, polo, polo shirt, tank top, camisole, cami, tunic, bodysuit, henley, crop top, dress shirt, vest top, tank, tube top, halter top, bustier, corset top, button down, overshirt, rugby shirt, kurta, kurti, longsleeve", ignore: "top coat, top handle, table top, fish tank, water tank, fuel tank" }
    de: { label: Oberteile und Hemden, for: "oberteil*, top, shirt, t shirt, poloshirt, langarmshirt, *hemd, hemden, *bluse, blusen, tunika, tanktop, trägertop, *shirt, longsleeve, flanellhemden", ignore: "sweatshirt" }
    fr: { label: Hauts et chemises, for: "top, t shirt, tee shirt, chemise, chemisier, blouse, polo, débardeur, caraco, tunique, marinière, surchemise, chemisette, bustier, sous pull, cache cœur" }
    es: { label: Camisetas y camisas, for: "camiseta, camisa, blusa, top, polo, playera, remera, túnica, blusón, polera, musculosa, chomba, franela, guayabera, sobrecamisa, camisilla" }
    pt: { label: Blusas e camisas, for: "camiseta, camisa, blusa, blusinha, regata, cropped, polo, bata, t shirt, camisete, top cropped, corpete, túnica, camisa social" }
  knitwear:
    en: { label: Jumpers and sweatshirts, for: "jumper, sweater, cardigan, knitwear, pullover, hoodie, hoody, sweatshirt, turtleneck, roll neck, sweater vest, crewneck, crew neck knit, knit top, knitted vest, mock neck knit, half zip, shrug, bolero, zip hoodie" }
    de: { label: Pullover und Strick, for: "*pullover, pulli, strickjacke*, cardigan, hoodie, sweatshirt, sweatjacke*, pullunder, strickpulli, kapuzenpulli, hoodies, rollkragenpulli, strickweste, troyer" }
    fr: { label: Pulls et sweats, for: "pull, gilet, cardigan, sweat, sweat shirt, sweatshirt, hoodie, col roulé, chandail, tricot, sweat à capuche, boléro" }
    es: { label: Jerséis y sudaderas, for: "jersey, jerséis, suéter, cárdigan, sudadera, rebeca, chaqueta de punto, buzo, chompa, polerón, pulóver, saco tejido, chaleco de punto, sweater" }
    pt: { label: Tricôs e moletons, for: "suéter, cardigã, cardigan, moletom, moletons, pulôver, blusa de tricô, blusa de frio, camisola de malha, camisola de gola alta, camisola com capuz, camisola de lã, casaco de malha, casaquinho, blusão de moletom" }
  dresses:
    en: { label: Dresses and jumpsuits, for: "dress, dresses, gown, sundress, shirt dress, shirtdress, sweater dress, jumper dress, t shirt dress, minidress, jumpsuit, romper, playsuit, kaftan, caftan, dungarees, pinafore, overalls, boilersuit, boiler suit, maxidress, abaya, saree, sari, slip dress" }
    de: { label: Kleider und Jumpsuits, for: "*kleid, *kleider, jumpsuit, overall, kaftan, latzhose, dirndl, einteiler, trägerrock, latzhosen" }
    fr: { label: Robes et combinaisons, for: "robe, robe chemise, robe pull, combinaison, combishort, salopette, caftan, combi pantalon, robe longue, robe de soirée, robe chasuble" }
    es: { label: Vestidos y monos, for: "vestido, vestido camisero, mono largo, mono corto, peto, caftán, enterizo, enterito, jumpsuit, overol, jardinero, pichi, braga enteriza" }
    pt: { label: Vestidos e macacões, for: "vestido, macacão, macacões, macaquinho, jardineira, chemise, kaftan, vestido de festa, salopete, jardineiras" }
  bottoms:
    en: { label: "Trousers, jeans and skirts", for: "trousers, pants, jeans, chinos, shorts, skirt, miniskirt, skort, culottes, leggings, jeggings, joggers, sweatpants, slacks, dress pants, bottoms, capris, palazzo, bermudas, treggings, trackpants, jorts, jogging bottoms, tracksuit bottoms" }
    de: { label: "Hosen, Jeans und Röcke", for: "*hose, hosen, jeans, chino, shorts, rock, röcke, minirock, midirock, maxirock, culotte, leggings, jeanshosen, stoffhosen, jogginghosen, jeansrock, faltenrock, bleistiftrock, wickelrock, hosenrock" }
    fr: { label: "Pantalons, jeans et jupes", for: "pantalon, jean, chino, short, bermuda, jupe, jupe culotte, pantacourt, legging, jogging, minijupe, jegging, pantalon cargo" }
    es: { label: Pantalones y faldas, for: "pantalón, pantalones, vaqueros, jeans, chinos, bermuda, short, falda, minifalda, leggings, pollera, calza, pantaloneta, tejanos, mahones, mallas, pants, jogger" }
    pt: { label: "Calças, shorts e saias", for: "calça, calça jeans, bermuda, short, saia, minissaia, pantalona, pantacourt, legging, calções, calças de ganga, short saia, calça de moletom, calça social" }
  outerwear:
    en: { label: Coats and jackets, for: "coat, jacket, parka, trench, trench coat, raincoat, overcoat, peacoat, puffer, anorak, bomber, gilet, outerwear, shacket, poncho, biker jacket, moto jacket, windbreaker, puffer vest, down vest, quilted vest, bodywarmer, body warmer, cape, cagoule jacket, topcoat, duffle coat, blouson" }
    de: { label: Jacken und Mäntel, for: "*jacke, jacken, *mantel, parka, trenchcoat, blouson, anorak, steppweste, poncho, mäntel, *jacken, *mäntel, weste, daunenweste, fleeceweste" }
    fr: { label: Manteaux et vestes, for: "manteau, manteaux, veste, blouson, parka, doudoune, trench, caban, bomber, imperméable, coupe vent, ciré, pardessus, gilet sans manches, doudoune sans manches" }
    es: { label: Abrigos y chaquetas, for: "abrigo, chaqueta, cazadora, parka, gabardina, plumífero, chamarra, chubasquero, chaquetón, campera, casaca, tapado, chaleco, cortavientos, rompevientos, impermeable, piloto de lluvia, chumpa" }
    pt: { label: Casacos e jaquetas, for: "casaco, jaqueta, parka, sobretudo, trench coat, puffer, colete, poncho, blusão, blusões, corta vento, gabardine, capa de chuva, quispo, japona" }
  tailoring:
    en: { label: Suits and blazers, for: "suit, blazer, tuxedo, waistcoat, suit jacket, suit trousers, sport coat, dinner jacket, pantsuit, suit vest, suit pants, trouser suit, skirt suit, tailcoat, sports jacket", ignore: "bathing suit, body suit" }
    de: { label: Anzüge und Blazer, for: "anzug, anzüge, sakko, blazer, smoking, hosenanzug, anzughose, anzugweste, frack, anzugjacke, anzugsakko, kostümjacke" }
    fr: { label: Costumes et blazers, for: "costume, tailleur, blazer, smoking, veste de costume, pantalon de costume, gilet de costume, veste de tailleur, queue de pie" }
    es: { label: Trajes y americanas, for: "traje, americana, blazer, esmoquin, chaqué, pantalón de traje, saco de vestir, saco sport, traje sastre, terno, frac, chaleco de vestir" }
    pt: { label: Ternos e blazers, for: "terno, blazer, paletó, smoking, terninho, colete social, fato de homem, fato completo, casaco de fato, costume masculino, fraque" }
  underwear:
    en: { label: "Underwear, nightwear and swimwear", for: "underwear, lingerie, bra, bralette, briefs, knickers, panties, boxers, boxer shorts, thong, pyjamas, pajamas, nightdress, nightgown, sleepwear, dressing gown, swimsuit, swimwear, bikini, bikini top, swim shorts, socks, tights, boxer briefs, trunks, boyshorts, g string, undershirt, long johns, shapewear, hosiery, stockings, pantyhose, hold ups, garter belt, suspender belt, nightie, nightshirt, nightwear, pjs, pyjama bottoms, pajama pants, pyjama top, bathrobe, babydoll, negligee, tankini, bikini bottoms, bathing suit, swim trunks, board shorts, boardshorts, sarong, beach cover up" }
    de: { label: Wäsche und Bademode, for: "unterwäsche, dessous, bh, slip, boxershorts, unterhose, unterhemd, pyjama, schlafanzug, nachthemd, badeanzug, badehose, bikini, socken, strumpfhose, bhs, *slip, tanga, panty, unterhosen, strümpfe, *socken, strumpfhosen, nachtwäsche, bademantel, morgenmantel, bademode, badeshorts, bikinihose, bikinioberteil", ignore: "slip on" }
    fr: { label: "Lingerie, nuit et bain", for: "lingerie, sous vêtement, soutien gorge, culotte, boxer, caleçon, pyjama, nuisette, chemise de nuit, maillot de bain, bikini, chaussettes, collant, slip, string, shorty, tanga, brassière, peignoir, robe de chambre, short de bain, socquettes, mi bas, paréo", ignore: "slip on" }
    es: { label: Ropa interior y de baño, for: "ropa interior, lencería, sujetador, braguita, braga, calzoncillo, bóxer, pijama, camisón, bañador, traje de baño, bikini, calcetines, brasier, corpiño, sostén, bombacha, calzón, panty, pantaleta, tanga, trusa, faja, medias, pantimedias, calcetas, piyama, albornoz, bata de baño, vestido de baño, malla enteriza, pareo" }
    pt: { label: Moda íntima e praia, for: "lingerie, sutiã, calcinha, cueca, pijama, camisola, biquíni, maiô, sunga, meia calça, meias, soutien, boxers, tanga, cinta modeladora, collants, peúgas, camisa de dormir, roupão, robe, fato de banho, calções de banho, saída de praia, canga, roupa interior" }
  accessories:
    en: { label: Accessories, for: "scarf, scarves, belt, hat, baseball cap, beanie, gloves, necktie, silk tie, bow tie, pocket square, shawl, bandana, snood, stole, pashmina, neckerchief, cravat, neck tie, knitted tie, suspenders, trouser braces, trucker cap, snapback, flat cap, dad cap, fedora, beret, earmuffs, mittens, handkerchief, hijab, cummerbund, leather belt, waist belt" }
    de: { label: Accessoires, for: "schal, halstuch, *gürtel, *mütze, hut, handschuhe, krawatte, einstecktuch, *schal, mützen, hüte, kappe, basecap, stirnband, hosenträger, krawatten, fäustlinge" }
    fr: { label: Accessoires, for: "écharpe, foulard, ceinture, bonnet, chapeau, casquette, gants, cravate, nœud papillon, étole, châle, béret, bob, chapeaux, moufles, mitaines, bretelles" }
    es: { label: Accesorios, for: "bufanda, pañuelo, cinturón, gorro, gorra, sombrero, guantes, corbata, pajarita, chal, fular, chalina, pashmina, boina, cachucha, corbatín, tirantes elásticos" }
    pt: { label: Acessórios, for: "cachecol, lenço, echarpe, cinto, gorro, boné, chapéu, luvas, gravata, xale, xaile, boina, touca, viseira, suspensório, gravata borboleta" }
uses: [values]
questions:
  dressing-for:
    kind: tick-any
    types: [tops, knitwear, dresses, bottoms, outerwear, tailoring, accessories]
    text: { en: "What are you dressing for?", de: "Für welchen Anlass suchen Sie etwas?", fr: "Pour quelle occasion vous habillez-vous ?", es: "¿Para qué ocasión buscas ropa?", pt: "Para qual ocasião você quer se vestir?" }
    answers:
      everyday:
        en: { label: Everyday, for: "everyday, every day, casual, daily wear, off duty, errands, brunch, daytime, day to day, wardrobe staple, school run, weekend wear, weekend look, at the weekend, on the weekend, for the weekend", likely: "weekend" }
        de: { label: Alltag, for: "alltag*, freizeit*, casual, leger*, jeden tag, wochenende, täglich* tragen" }
        fr: { label: Le quotidien, for: "quotidien, tous les jours, décontracté*, casual, week end" }
        es: { label: El día a día, for: "día a día, a diario, uso diario, casual, informal, fin de semana, todos los días, cotidian*" }
        pt: { label: Dia a dia, for: "dia a dia, casual, uso diário, cotidiano, passeio, fim de semana, todos os dias, descontraíd*" }
      work:
        en: { label: Work, for: "office, for work, to work, at work, workwear, interview, boardroom, desk to dinner, 9 to 5, corporate, business casual, business wear, business attire, business meeting, business trip, professional look, professional setting, work meeting, business occasion", likely: "business, professional, meeting, conference", ignore: "post office" }
        de: { label: Büro, for: "büro*, business*, office, zur arbeit, meeting, vorstellungsgespräch, arbeitsalltag, konferenz*" }
        fr: { label: Le travail, for: "bureau, au travail, pour le travail, business, réunion, tenue professionnelle, entretien d'embauche, tenue de bureau, working girl" }
        es: { label: El trabajo, for: "oficina, para trabajar, el trabajo, reunión, reuniones, ejecutiv*, entrevista de trabajo, look laboral", likely: "entrevista" }
        pt: { label: Trabalho, for: "escritório, trabalhar, reunião, reuniões, executiv*, corporativ*, para o trabalho, no trabalho, de trabalho, entrevista de emprego", likely: "trabalho" }
      night-out:
        en: { label: Parties and nights out, for: "party, parties, night out, nights out, date night, going out, cocktail, clubbing, girls night, new years eve, bachelorette, hen do, sequin*, birthday outfit, birthday dress, birthday dinner", likely: "birthday", ignore: "third party" }
        de: { label: Party und Ausgehen, for: "party*, ausgehen, cocktail*, silvester, clubnacht, paillette*, date night, junggesellinnen*" }
        fr: { label: Les sorties et les fêtes, for: "soirée, fête, cocktail, pour sortir, réveillon, sequin, paillette, nouvel an, evjf" }
        es: { label: Fiestas y salidas, for: "fiesta, salir de noche, cóctel, nochevieja, cena, lentejuela, antro, boliche, año nuevo, discoteca" }
        pt: { label: Festas e baladas, for: "festa, balada, sair à noite, happy hour, coquetel, réveillon, paetê, passagem de ano, saída à noite, lantejoula" }
      formal:
        en: { label: Weddings and formal events, for: "wedding, bridesmaid, black tie, formal, gala, prom, ceremony, occasionwear, special occasion, evening gown, evening wear, tuxedo, mother of the bride, graduation, red carpet" }
        de: { label: Hochzeit und Feste, for: "hochzeit*, festlich*, abendkleid*, ballkleid*, gala, abiball, smoking, besondere anlässe, brautjungfer*, trauzeug*, abschlussball, standesamt" }
        fr: { label: Mariages et cérémonies, for: "mariage, cérémonie, gala, demoiselle d'honneur, baptême, smoking, grande occasion, tenue habillée, robe de soirée, remise de diplôme" }
        es: { label: Bodas y ceremonias, for: "boda, invitada, ceremonia, gala, madrina, graduación, bautizo, esmoquin, dama de honor, de etiqueta, formal, matrimonio" }
        pt: { label: Casamentos e eventos, for: "casamento, madrinha, formatura, gala, cerimônia, black tie, esporte fino, batizado, traje social, formal" }
      holiday:
        en: { label: Holidays, for: "vacation, on holiday, summer holiday, beach, resortwear, poolside, getaway, honeymoon, vacay, beachwear, on a cruise, for a cruise, resort wear, resort look", likely: "resort, cruise", ignore: "last resort" }
        de: { label: Urlaub, for: "*urlaub*, strand*, ferien, kreuzfahrt, am pool, flitterwochen, resortwear" }
        fr: { label: Les vacances, for: "vacances, plage, croisière, bord de mer, piscine, lune de miel, escapade" }
        es: { label: Las vacaciones, for: "vacaciones, playa, playero, crucero, piscina, escapada, luna de miel, alberca, resort" }
        pt: { label: Férias, for: "férias, praia, resort, cruzeiro, piscina, viagem, lua de mel" }
      home:
        en: { label: Relaxing at home, for: "lounge, loungewear, lounging, around the house, lazy day, lazy sunday, sofa, couch, sleepwear, bedtime, homewear" }
        de: { label: Zuhause, for: "loungewear, homewear, zuhause, sofa, couch, nachtwäsche" }
        fr: { label: La maison, for: "homewear, loungewear, à la maison, cocooning, canapé, tenue d'intérieur" }
        es: { label: Estar en casa, for: "estar en casa, estar por casa, andar por casa, homewear, loungewear, sofá, para dormir" }
        pt: { label: Ficar em casa, for: "ficar em casa, homewear, loungewear, para dormir, sofá, relaxar" }
      sport:
        en: { label: Sport and exercise, for: "workout, working out, gym, jogging, exercise, exercising, yoga, fitness, golf*, tennis, basketball, sports, activewear, pickleball, for running, go running, running shorts, for training, training session, athletic wear, to work out, running activity, training activity, athletic style", likely: "work out, running, training, athletic", ignore: "running errands, athletic fit, athletic cut, athletic build, athletic taper*, running small, running large, sports coat, sports jacket, sport coat, sport shirt, sports shirt" }
        de: { label: Sport und Training, for: "sport, training, fitness*, laufen, joggen, yoga, golf*, tennis*, workout, gym" }
        fr: { label: Le sport, for: "sport, entraînement, fitness, running, course à pied, yoga, golf, tennis, salle de sport, musculation" }
        es: { label: Deporte, for: "deporte, deportiv*, entrena*, gimnasio, gym, correr, yoga, golf, tenis, pádel, ejercicio, running" }
        pt: { label: Esporte e treino, for: "esporte, esportiv*, treino, academia, corrida, yoga, golfe, fitness, desporto, ginásio, exercício" }
      outdoors:
        en: { label: Outdoors and hard work, for: "hiking, hike, camping, fishing, hunting, gardening, yard work, job site, jobsite, ranch, tactical, construction site, construction work, on the farm, farm work", likely: "construction, farm, work pants, work shirt, rugged, heavy duty" }
        de: { label: Draußen und harte Arbeit, for: "wandern, outdoor*, camping, angeln, gartenarbeit, arbeitskleidung, baustelle, trekking*, jagd" }
        fr: { label: Plein air et travaux, for: "randonnée, plein air, camping, pêche, jardinage, chantier, chasse, trekking" }
        es: { label: Aire libre y faena, for: "senderismo, montaña, acampada, pesca, jardinería, trekking, caza, trabajo pesado", likely: "obra" }
        pt: { label: Ar livre e trabalho pesado, for: "trilha, camping, pesca, jardinagem, fazenda, caminhada, trekking, trabalho pesado", likely: "obra" }
  fit:
    kind: pick-one
    ordered: true
    types: [tops, knitwear, dresses, bottoms, outerwear, tailoring]
    text: { en: "How do you like your clothes to fit?", de: "Welche Passform mögen Sie?", fr: "Quelle coupe préférez-vous ?", es: "¿Cómo te gusta que te quede la ropa?", pt: "Qual caimento você prefere?" }
    answers:
      fitted:
        en: { label: Close-fitting, for: "slim fit, slim leg, slim cut, skinny, fitted, bodycon, figure hugging, form fitting, close fit*, body hugging, tailored fit, muscle fit, hugs curves, second skin", ignore: "fitted cuff, fitted waistband, skinny strap, skinny belt" }
        de: { label: Figurbetont, for: "slim fit, skinny, figurbetont*, körpernah*, tailliert*, eng anliegend*, schmal geschnitten*, bodycon, figurnah*, hauteng*" }
        fr: { label: Ajustée, for: "slim, skinny, ajusté, ajustée, cintré*, moulant*, près du corps, seconde peau, bodycon" }
        es: { label: Ajustada, for: "slim, skinny, pitillo, ajustad*, entallad*, ceñid*, pegado al cuerpo, bodycon, chupín" }
        pt: { label: Justo, for: "slim, skinny, justo, justa, ajustad*, acinturad*, tubinho, cintad*, colado ao corpo, bodycon" }
      regular:
        en: { label: Regular, for: "regular fit, classic fit, standard fit, straight fit, straight leg, straight cut, regular cut, traditional fit" }
        de: { label: Normal, for: "regular fit, straight fit, normale passform, klassische passform, gerade geschnitten*, gerader schnitt, classic fit, gerades bein" }
        fr: { label: Droite, for: "coupe droite, regular, coupe classique, coupe standard, jambe droite, straight" }
        es: { label: Recta, for: "regular fit, corte recto, corte regular, corte clásico, pierna recta, straight, calce regular, ajuste regular, ajuste clásico" }
        pt: { label: Reto, for: "regular fit, modelagem reta, corte reto, modelagem tradicional, modelagem regular, perna reta, corte direito, straight" }
      relaxed:
        en: { label: Relaxed, for: "easy fit, roomy, flowy, floaty, wide leg, comfort fit, boyfriend, boxy, loose fit*, loose cut, loose silhouette, loose and, relaxed fit*, relaxed cut, relaxed silhouette, relaxed leg, relaxed shape, relaxed and, a line silhouette, a line shape", likely: "relaxed, loose, a line" }
        de: { label: Locker, for: "relaxed, loose fit, locker*, weit geschnitten*, weites bein, comfort fit, boyfriend, boxy, lässig geschnitten*, legere passform" }
        fr: { label: Ample, for: "ample, coupe décontractée, relaxed, loose, jambe large, évasé*, boyfriend, boxy, coupe fluide" }
        es: { label: Holgada, for: "holgad*, relaxed, corte amplio, pierna ancha, suelto, suelta, wide leg, boyfriend, boxy, corte holgado" }
        pt: { label: Soltinho, for: "soltinh*, solto, solta, modelagem ampla, relaxed, wide leg, evasê, boyfriend, boxy, corte largo, folgad*" }
      oversized:
        en: { label: Oversized, for: "oversized, oversize, baggy, slouchy, extra roomy, cocoon, super loose", likely: "voluminous", ignore: "oversized pocket, oversized button, oversized collar, oversized bow" }
        de: { label: Oversized, for: "oversize*, baggy, extra weit*, überweit*", likely: "voluminös*" }
        fr: { label: Oversize, for: "oversize*, baggy, surdimensionné*, très ample", likely: "extra large" }
        es: { label: Oversize, for: "oversize*, baggy, muy holgad*, muy amplio", likely: "extragrande" }
        pt: { label: Oversized, for: "oversize*, baggy, bem larg*, superampl*", likely: "extra larg*" }
  weather:
    kind: pick-one
    ordered: true
    types: [tops, knitwear, dresses, bottoms, outerwear, tailoring, accessories]
    text: { en: "What weather will you wear it in?", de: "Bei welchem Wetter möchten Sie es tragen?", fr: "Par quel temps le porterez-vous ?", es: "¿Con qué tiempo te lo vas a poner?", pt: "Em que clima você vai usar?" }
    all: { en: "all year, year round, all seasons, every season", de: "ganzjährig*, das ganze jahr, jede jahreszeit", fr: "toute l'année, toutes saisons", es: "todo el año, cualquier temporada", pt: "o ano todo, todas as estações" }
    answers:
      hot:
        en: { label: Warm weather, for: "summer, summery, hot weather, warm weather, hot day, warm day, warmer months, heatwave, humid, breezy, airy, linen, seersucker, sundress, keeps you cool" }
        de: { label: Warme Tage, for: "sommer*, heiße tage, warme tage, luftig*, leinen*, hitze" }
        fr: { label: Temps chaud, for: "en été, d'été, l'été, estival*, beaux jours, fortes chaleurs, en lin" }
        es: { label: Calor, for: "verano, veranieg*, días de calor, días cálidos, fresquit*, lino" }
        pt: { label: Calor, for: "verão, dias quentes, dias de calor, fresquinh*, linho" }
      mild:
        en: { label: Mild weather, for: "autumn, for fall, in the fall, transitional, mid season, between seasons, mild weather, midweight, light layer, cool evenings, light jacket, for spring, in spring, spring and, spring days, spring to, spring season", likely: "spring" }
        de: { label: Übergangszeit, for: "übergang*, frühling*, frühjahr*, herbst*, kühle abende" }
        fr: { label: Mi-saison, for: "mi saison, demi saison, printemps, printani*, automne, soirées fraîches" }
        es: { label: Entretiempo, for: "entretiempo, primavera*, otoño, media estación, noches frescas" }
        pt: { label: Meia-estação, for: "meia estação, primavera, outono, clima ameno, dias amenos" }
      cold:
        en: { label: Cold weather, for: "winter, cold weather, cold day, colder months, chilly, thermal, insulated, fleece lined, down filled, puffer, chunky knit, sherpa, shearling, toasty, keeps you warm, keeps me warm" }
        de: { label: Kalte Tage, for: "winter*, kalte tage, kalte jahreszeit, wärmend*, warm gefüttert*, daunen*, thermo*" }
        fr: { label: Temps froid, for: "hiver*, grand froid, temps froid, tient chaud, doudoune, grosse maille, doublé polaire" }
        es: { label: Frío, for: "invierno, invernal*, días fríos, días de frío, abrigad*, térmic*, borreguito" }
        pt: { label: Frio, for: "inverno, dias frios, para o frio, quentinh*, térmic*, flanelad*, peluciad*" }
  underwear:
    kind: tick-any
    types: [underwear]
    text: { en: "What would you like from it?", de: "Was ist Ihnen dabei wichtig?", fr: "Qu'en attendez-vous ?", es: "¿Qué buscas en la prenda?", pt: "O que você procura na peça?" }
    answers:
      smooth:
        en: { label: Invisible under clothes, for: "seamless, no vpl, no panty lines, invisible under, t shirt bra, laser cut edges" }
        de: { label: Unsichtbar unter Kleidung, for: "nahtlos*, seamless, zeichnet sich nicht ab, t shirt bh, unsichtbar unter" }
        fr: { label: Invisible sous les vêtements, for: "sans coutures, invisible sous, seamless, découpe laser" }
        es: { label: Invisible bajo la ropa, for: "sin costuras, invisible bajo, no se marca, corte láser, seamless" }
        pt: { label: Invisível sob a roupa, for: "sem costura, não marca, corte a laser, invisível sob, seamless" }
      support:
        en: { label: Firm support, for: "underwire*, firm support, full support, extra support, maximum support, fuller bust, support pouch" }
        de: { label: Fester Halt, for: "bügel bh, mit bügel*, starke* halt, feste* halt, große brüste" }
        fr: { label: Bon maintien, for: "avec armatures, à armatures, bon maintien, maintien optimal, poitrine généreuse" }
        es: { label: Buena sujeción, for: "con aro, con varilla, gran sujeción, máxima sujeción, alto soporte" }
        pt: { label: Boa sustentação, for: "com aro, alta sustentação, maior sustentação, seios grandes" }
      wire-free:
        en: { label: No wires, for: "wire free, wirefree, wireless, non wired, no underwire, soft cup, bralette" }
        de: { label: Ohne Bügel, for: "ohne bügel, bügellos*, soft bh, bralette" }
        fr: { label: Sans armatures, for: "sans armatures, bralette" }
        es: { label: Sin aros, for: "sin aro, sin varilla, bralette" }
        pt: { label: Sem aro, for: "sem aro, bralette" }
      lace:
        en: { label: Lace and glamour, for: "lace, lacy, seductive, sexy, boudoir", ignore: "lace up" }
        de: { label: Spitze und Glamour, for: "mit spitze, aus spitze, spitzenbesatz, verführerisch*, sexy" }
        fr: { label: Dentelle et glamour, for: "dentelle, sexy, séduisant*" }
        es: { label: Encaje y glamur, for: "encaje, sexy, seductor*" }
        pt: { label: Renda e glamour, for: "renda, rendad*, sexy, sedutor*" }
      sleep:
        en: { label: For sleeping, for: "sleepwear, nightwear, pyjama, pajama, nightdress, nightgown, for sleeping, bedtime" }
        de: { label: Zum Schlafen, for: "nachtwäsche, schlafanzug, pyjama, nachthemd, zum schlafen" }
        fr: { label: Pour dormir, for: "pyjama, chemise de nuit, nuisette, pour dormir" }
        es: { label: Para dormir, for: "pijama, piyama, camisón, para dormir" }
        pt: { label: Para dormir, for: "pijama, camisa de dormir, para dormir" }
      swim:
        en: { label: For swimming, for: "swimwear, swimsuit, swimming, swim shorts, swim trunks, bathing suit, bikini top, chlorine resistant" }
        de: { label: Zum Baden, for: "bademode, badeanzug, badehose, badeshorts, schwimmen, chlorbeständig*" }
        fr: { label: Pour la baignade, for: "maillot de bain, short de bain, baignade, natation" }
        es: { label: Para nadar, for: "bañador, traje de baño, vestido de baño, natación" }
        pt: { label: Para nadar, for: "biquíni, maiô, sunga, fato de banho, natação, moda praia" }
  style:
    kind: tick-any
    text: { en: "Which styles feel like you?", de: "Welcher Stil passt zu Ihnen?", fr: "Quels styles vous ressemblent ?", es: "¿Qué estilos van contigo?", pt: "Quais estilos combinam com você?" }
    answers:
      classic:
        en: { label: Classic, for: "timeless, classic style, classic look, preppy, heritage, pinstripe, houndstooth, tweed, traditional style, classic tailoring, tailored style", likely: "tailored, traditional" }
        de: { label: Klassisch, for: "zeitlos*, klassiker, klassischer stil, preppy, nadelstreifen*, tweed" }
        fr: { label: Classique, for: "intemporel*, style classique, preppy, bcbg, pied de poule, tweed" }
        es: { label: Clásico, for: "atemporal*, estilo clásico, preppy, sastre, raya diplomática, tweed" }
        pt: { label: Clássico, for: "atemporal, atemporais, estilo clássico, alfaiataria, risca de giz, tweed" }
      minimal:
        en: { label: Minimal, for: "minimal, minimalist*, understated, clean lines, pared back, capsule wardrobe, quiet luxury, simple design, simple silhouette, plain design", likely: "plain, simple", ignore: "minimal care, minimal shrink*" }
        de: { label: Schlicht, for: "minimalistisch*, schlicht*, puristisch*, klare linien, dezent*" }
        fr: { label: Épuré, for: "minimaliste, épuré*, sobre, discret, lignes nettes" }
        es: { label: Minimalista, for: "minimalista, sencill*, sobri*, líneas limpias, discret*" }
        pt: { label: Minimalista, for: "minimalista, clean, básic*, discret*, sóbri*" }
      romantic:
        en: { label: Romantic, for: "romantic, feminine, floral, ruffle*, lace, frill*, puff sleeve, broderie, tulle, ditsy", ignore: "lace up" }
        de: { label: Romantisch, for: "romantisch*, verspielt*, geblümt*, blumenmuster, rüschen*, volant, mit spitze" }
        fr: { label: Romantique, for: "romantique, fleuri*, floral*, volant, dentelle, broderie anglaise" }
        es: { label: Romántico, for: "romántic*, floral, de flores, volante, encaje, abullonad*" }
        pt: { label: Romântico, for: "romântic*, floral, florid*, babado, renda, laise, bufante" }
      boho:
        en: { label: Boho, for: "boho, bohemian, paisley, crochet, fringe*, tassel*, peasant, hippie, festival" }
        de: { label: Boho, for: "boho*, bohemian, paisley*, häkel*, fransen*, hippie*" }
        fr: { label: Bohème, for: "bohème, boho, crochet, frange, hippie, folk" }
        es: { label: Boho, for: "boho, bohemi*, crochet, flecos, ibicenc*, hippie" }
        pt: { label: Boho, for: "boho, boêmi*, crochê, franja, hippie, paisley" }
      street:
        en: { label: Streetwear, for: "streetwear, street style, skate, skater style, graphic tee, hip hop, y2k, varsity, urban style, urban look", likely: "urban, cargo" }
        de: { label: Streetwear, for: "streetwear, streetstyle, urban*, skate*, cargo*, y2k" }
        fr: { label: Streetwear, for: "streetwear, urbain*, skate, cargo, y2k" }
        es: { label: Urbano, for: "streetwear, urban*, skate, cargo, y2k" }
        pt: { label: Streetwear, for: "streetwear, urban*, skate, cargo, y2k" }
      bold:
        en: { label: Bold, for: "bold, statement, eye catching, head turning, avant garde, animal print, leopard, neon, sequin*, daring, edgy, showstopper, metallic finish, metallic fabric", likely: "metallic" }
        de: { label: Auffällig, for: "auffällig*, statement*, hingucker, extravagant*, animal print, leoprint, neon*" }
        fr: { label: Audacieux, for: "audacieu*, pièce forte, léopard, fluo, métallisé*, extravagant*" }
        es: { label: Atrevido, for: "atrevid*, llamativ*, animal print, leopardo, neón, metalizad*" }
        pt: { label: Ousado, for: "ousad*, marcante, animal print, oncinha, neon, metalizad*" }
      vintage:
        en: { label: Vintage, for: "vintage, retro, 50s, 60s, 70s, 80s, 90s, rockabilly, throwback, old school" }
        de: { label: Vintage, for: "vintage*, retro*, 50er, 70er, 80er, 90er" }
        fr: { label: Vintage, for: "vintage, rétro, années 50, années 70, années 80, années 90" }
        es: { label: Vintage, for: "vintage, retro, años 50, años 70, años 80, años 90" }
        pt: { label: Vintage, for: "vintage, retrô, anos 50, anos 70, anos 80, anos 90" }
  details:
    kind: tick-any
    types: [tops, knitwear, dresses, bottoms, outerwear, tailoring, underwear]
    text: { en: "Which details matter to you?", de: "Welche Details sind Ihnen wichtig?", fr: "Quels détails comptent pour vous ?", es: "¿Qué detalles te importan?", pt: "Quais detalhes importam para você?" }
    answers:
      stretch:
        en: { label: Stretch, for: "stretch, stretchy, elastane, spandex, lycra, moves with you, elasticated waist*, elastic waist*", likely: "elasticated", against: "rigid denim" }
        de: { label: Stretch, for: "stretch*, elasthan, elastisch*, dehnbar*, gummibund" }
        fr: { label: Stretch, for: "stretch, élasthanne, extensible, élastiqué*, lycra" }
        es: { label: Tejido elástico, for: "elástic*, elastano, stretch, licra, lycra" }
        pt: { label: Tecido que estica, for: "elastano, stretch, elasticidade, lycra, estica" }
      pockets:
        en: { label: Pockets, for: "pocket, pocketed, side pockets, patch pockets, cargo pockets, has pockets", ignore: "faux pocket, mock pocket, fake pocket, pocket square" }
        de: { label: Taschen, for: "mit taschen, eingrifftasche*, seitentasche*, brusttasche*, gesäßtasche*, innentasche*" }
        fr: { label: Des poches, for: "poche, poches latérales, poches plaquées, poches italiennes, multipoche", ignore: "fausse poche" }
        es: { label: Bolsillos, for: "bolsillo, bolsillos laterales, bolsillos de parche, multibolsillo", ignore: "bolsillo falso, falso bolsillo" }
        pt: { label: Bolsos, for: "bolso, bolsos laterais, bolso faca, bolso interno", ignore: "bolso falso" }
      easy-care:
        en: { label: Easy care, for: "machine wash*, easy care, non iron, no iron, wrinkle free, wrinkle resistant, crease resistant, washes well, easy iron", against: "dry clean only, hand wash only" }
        de: { label: Pflegeleicht, for: "pflegeleicht*, bügelfrei*, bügelleicht*, knitterarm*, knitterfrei*, maschinenwäsche, maschinenwaschbar" }
        fr: { label: Entretien facile, for: "entretien facile, lavable en machine, lavage en machine, sans repassage, infroissable" }
        es: { label: Fácil de cuidar, for: "lavable a máquina, lavar a máquina, fácil cuidado, sin plancha, no se arruga, antiarrugas" }
        pt: { label: Fácil de cuidar, for: "lavável à máquina, lavar na máquina, não amassa, passa fácil, não precisa passar" }
      shaping:
        en: { label: A shaping fit, for: "tummy control, sculpting, slimming, smoothing, shapewear, hides tummy, hides my belly, body shaping, shaping panel, shaping fit, shaping effect", likely: "shaping, cinches" }
        de: { label: Formender Schnitt, for: "figurformend*, shaping*, kaschier*, bauchweg*, shapewear" }
        fr: { label: Effet galbant, for: "galbant*, gainant*, ventre plat, sculptant*, amincissant*" }
        es: { label: Efecto moldeador, for: "moldeador*, reductor*, vientre plano, estiliza, push up" }
        pt: { label: Efeito modelador, for: "modelador*, modela o corpo, afina a cintura, disfarça a barriga, empina" }
      opaque:
        en: { label: Not see-through, for: "opaque, not see through, non see through, not sheer, non sheer, fully lined, double lined", likely: "double layered", against: "sheer, see through" }
        de: { label: Blickdicht, for: "blickdicht*, nicht durchsichtig, nicht transparent, mit unterkleid, mit unterrock" }
        fr: { label: Sans transparence, for: "opaque, non transparent*, pas transparent*, entièrement doublé*, sans transparence" }
        es: { label: Sin transparencias, for: "opac*, no transparenta, no se transparenta, sin transparencias, totalmente forrad*" }
        pt: { label: Sem transparência, for: "sem transparência, zero transparência, não fica transparente, opac*, com forro" }
      rain:
        en: { label: Rain protection, for: "waterproof, water resistant, water repellent, showerproof, rainproof, raincoat, taped seams, gore tex", likely: "rainy day" }
        de: { label: Regenschutz, for: "wasserdicht*, wasserabweisend*, regenjacke, regenmantel, regentage, gore tex" }
        fr: { label: Protection contre la pluie, for: "imperméable, déperlant*, jours de pluie, anti pluie, gore tex" }
        es: { label: Protección para la lluvia, for: "impermeable, repelente al agua, chubasquero, días de lluvia, gore tex" }
        pt: { label: Proteção contra chuva, for: "impermeável, repele água, resistente à água, dias de chuva, gore tex" }
      petite:
        en: { label: Petite lengths, for: "petite, shorter frame, short inseam, short torso, short leg length", likely: "short length, short leg" }
        de: { label: Kurzgrößen, for: "kurzgröße*, petite, kleine frauen, untersetzt*, kurze beine" }
        fr: { label: Coupe petite stature, for: "petite stature, collection petite, pour les petites, jambes courtes" }
        es: { label: Largos petite, for: "petite, bajita, estatura baja, piernas cortas" }
        pt: { label: Tamanhos petite, for: "petite, baixinha, baixa estatura, pernas curtas" }
      tall:
        en: { label: Tall lengths, for: "long inseam, long torso, long legs, taller frame, tall size, tall fit, tall length, big and tall, for tall, in tall", likely: "tall" }
        de: { label: Langgrößen, for: "langgröße*, tall, überlänge, große frauen, lange beine" }
        fr: { label: Coupe grande stature, for: "tall, grande stature, pour les grandes, longues jambes" }
        es: { label: Largos para personas altas, for: "tall, personas altas, mujeres altas, piernas largas" }
        pt: { label: Tamanhos para pessoas altas, for: "tall, pessoas altas, mulheres altas, pernas longas" }
      maternity:
        en: { label: Room for a bump, for: "maternity, pregnant, pregnancy, bump friendly, baby bump, over the bump" }
        de: { label: Platz für den Babybauch, for: "umstand*, schwanger*, babybauch, maternity" }
        fr: { label: Adapté à la grossesse, for: "grossesse, maternité, enceinte, future maman" }
        es: { label: Apto para el embarazo, for: "premamá, embarazo, embarazada, maternidad" }
        pt: { label: Ideal para gestantes, for: "gestante, gravidez, grávida, gestação" }
      breathable:
        en: { label: Cool and breathable, for: "breathable, breathes, moisture wicking, wicking, wicks, quick dry*, dries quickly, dries fast, cooling, ventilat*, sweat wicking, mesh panel, mesh ventilation", likely: "sweat, sweaty, mesh" }
        de: { label: Kühl und atmungsaktiv, for: "atmungsaktiv*, schnelltrocknend*, feuchtigkeitsableit*, kühlend*, mesh" }
        fr: { label: Frais et respirant, for: "respirant*, séchage rapide, anti transpiration, mesh" }
        es: { label: Fresco y transpirable, for: "transpirable, secado rápido, absorbe el sudor, malla" }
        pt: { label: Fresco e respirável, for: "respiráve*, secagem rápida, dry fit, absorve o suor" }
      light:
        en: { label: Light to wear, for: "lightweight, light weight, thin material, thin fabric, light material, light fabric, featherweight, airy", likely: "flowy" }
        de: { label: Leicht zu tragen, for: "leichter stoff, leichtes material, federleicht*, luftig*, dünn*" }
        fr: { label: Léger à porter, for: "léger, légère, tissu fin, aérien*, fluide" }
        es: { label: Ligero, for: "liger*, livian*, tela fina, vaporos*" }
        pt: { label: Leve, for: "leve, leveza, tecido fino, fluido" }
      cosy:
        en: { label: Thick and cosy, for: "cozy, cosy, fleece, heavyweight, heavy weight, plush, warmth, sherpa, fuzzy, flannel, thick fabric, thick material, thick knit, thick and, brushed inside, brushed interior, brushed back, keeps you warm, keeps me warm, warm and, very warm, so warm, extra warm", likely: "thick, brushed, warm", ignore: "warm weather, warm water, warm day, wash warm, warm and humid" }
        de: { label: Dick und kuschelig, for: "kuschelig*, flauschig*, fleece*, wärmend*, gefüttert*" }
        fr: { label: Épais et douillet, for: "douillet*, épais*, polaire, molleton*, chaud, chaude" }
        es: { label: Grueso y calentito, for: "abrigad*, calentit*, grues*, forro polar, felpa" }
        pt: { label: Grosso e quentinho, for: "quentinh*, gross*, fleece, felpud*, moletom" }
  sleeves:
    kind: pick-one
    types: [tops, dresses]
    text: { en: "Which sleeves do you like?", de: "Welche Ärmel mögen Sie?", fr: "Quelles manches préférez-vous ?", es: "¿Qué manga prefieres?", pt: "Qual manga você prefere?" }
    answers:
      none:
        en: { label: Sleeveless, for: "sleeveless, tank, cami, camisole, strapless, spaghetti strap, halter" }
        de: { label: Ohne Ärmel, for: "ärmellos*, tanktop, trägerlos*, spaghettiträger" }
        fr: { label: Sans manches, for: "sans manches, débardeur, bretelles, bustier" }
        es: { label: Sin mangas, for: "sin mangas, tirantes, palabra de honor" }
        pt: { label: Sem manga, for: "sem manga, regata, alcinha, tomara que caia" }
      short:
        en: { label: Short sleeves, for: "short sleeve*, cap sleeve, half sleeve" }
        de: { label: Kurze Ärmel, for: "kurzarm*, kurzärm*, kurze ärmel" }
        fr: { label: Manches courtes, for: "manches courtes" }
        es: { label: Manga corta, for: "manga corta" }
        pt: { label: Manga curta, for: "manga curta" }
      long:
        en: { label: Long sleeves, for: "long sleeve*, longsleeve, full sleeve" }
        de: { label: Lange Ärmel, for: "langarm*, langärm*, lange ärmel" }
        fr: { label: Manches longues, for: "manches longues" }
        es: { label: Manga larga, for: "manga larga" }
        pt: { label: Manga longa, for: "manga longa, manga comprida" }
  fabric:
    kind: tick-any
    text: { en: "Which fabrics do you prefer?", de: "Welche Stoffe bevorzugen Sie?", fr: "Quelles matières préférez-vous ?", es: "¿Qué tejidos prefieres?", pt: "Quais tecidos você prefere?" }
    answers:
      cotton:
        en: { label: Cotton, for: "cotton, pima, supima, poplin, oxford cloth, muslin, seersucker" }
        de: { label: Baumwolle, for: "*baumwoll*, popeline, musselin, pima, cotton" }
        fr: { label: Coton, for: "coton, popeline, pima, seersucker, supima" }
        es: { label: Algodón, for: "algodón, popelín, pima, muselina, bambula" }
        pt: { label: Algodão, for: "algodão, tricoline, pima, popeline, supima" }
      linen:
        en: { label: Linen, for: "linen, flax, linen blend, pure linen", ignore: "linen look, linen like, linen feel" }
        de: { label: Leinen, for: "leinen*, reinleinen, halbleinen, flachs" }
        fr: { label: Lin, for: "lin, pur lin, lin lavé, lin mélangé" }
        es: { label: Lino, for: "lino, mezcla de lino, lino lavado, puro lino" }
        pt: { label: Linho, for: "linho, misto de linho, viscolinho, puro linho" }
      wool:
        en: { label: Wool and cashmere, for: "wool, woollen, woolen, merino, cashmere, lambswool, alpaca, mohair, tweed" }
        de: { label: Wolle und Kaschmir, for: "wolle, schurwolle, wollmix, merino*, kaschmir*, cashmere, alpaka*, mohair" }
        fr: { label: Laine et cachemire, for: "laine, lainage, mérinos, cachemire, alpaga, mohair" }
        es: { label: Lana y cachemir, for: "lana, merino, cachemir*, cashmere, alpaca, mohair" }
        pt: { label: Lã e cashmere, for: "em lã, pura lã, lã batida, merino, cashmere, caxemira, alpaca" }
      silk:
        en: { label: Silk and satin, for: "silk, satin, charmeuse, mulberry silk, crepe de chine", ignore: "silk screen*, silk like, faux silk" }
        de: { label: Seide und Satin, for: "seide, seidenbluse, seidenkleid, maulbeerseide, satin*" }
        fr: { label: Soie et satin, for: "soie, satin, satiné*, crêpe de chine" }
        es: { label: Seda y satén, for: "seda, satén, satinad*, raso" }
        pt: { label: Seda e cetim, for: "seda, cetim, acetinad*, charmeuse" }
      denim:
        en: { label: Denim, for: "denim, jeans, chambray, selvedge, selvage", ignore: "with jeans, with denim, your jeans, favourite jeans, favorite jeans, denim blue" }
        de: { label: Denim, for: "denim*, jeans*, chambray, selvedge" }
        fr: { label: Denim, for: "denim, jean, chambray, selvedge" }
        es: { label: Denim, for: "denim, vaquer*, jeans, mezclilla, tejano" }
        pt: { label: Jeans, for: "jeans, denim, chambray, selvedge" }
      viscose:
        en: { label: Viscose and lyocell, for: "viscose, rayon, lyocell, tencel, modal, ecovero, cupro" }
        de: { label: Viskose und Lyocell, for: "viskose*, lyocell, tencel, modal, ecovero" }
        fr: { label: Viscose et lyocell, for: "viscose, lyocell, tencel, modal, ecovero" }
        es: { label: Viscosa y lyocell, for: "viscosa, lyocell, tencel, modal, rayón" }
        pt: { label: Viscose e liocel, for: "viscose, liocel, tencel, modal, viscolycra" }
      leather:
        en: { label: Leather and suede, for: "leather, suede, lambskin, nappa, shearling", ignore: "faux leather, vegan leather, leather look, faux suede, leather patch, faux shearling, pu leather, imitation leather, leather effect, with a leather jacket, vegan suede" }
        de: { label: Leder, for: "leder, echtleder, lederjacke, wildleder, veloursleder, nappa*" }
        fr: { label: Cuir et daim, for: "cuir, daim, nappa, peau lainée", ignore: "simili cuir, effet cuir, imitation cuir" }
        es: { label: Piel y ante, for: "cuero, de piel, de ante, napa", ignore: "cuero sintético, piel sintética" }
        pt: { label: Couro e camurça, for: "couro, camurça, pelica, napa", ignore: "couro sintético, couro ecológico" }
  length:
    kind: pick-one
    ordered: true
    types: [dresses]
    text: { en: "Which length do you prefer?", de: "Welche Länge bevorzugen Sie?", fr: "Quelle longueur préférez-vous ?", es: "¿Qué largo prefieres?", pt: "Qual comprimento você prefere?" }
    answers:
      mini:
        en: { label: Short, for: "mini, minidress, short dress, above the knee, mid thigh, thigh length, playsuit, romper" }
        de: { label: Kurz, for: "mini, minikleid*, kurzes kleid, oberschenkellang*, playsuit" }
        fr: { label: Courte, for: "mini, robe courte, au dessus du genou, mi cuisse, combishort" }
        es: { label: Corto, for: "mini, minivestido, vestido corto, por encima de la rodilla, mono corto" }
        pt: { label: Curto, for: "mini, vestido curto, acima do joelho, curtinho, macaquinho" }
      midi:
        en: { label: Knee to calf, for: "midi, knee length, below the knee, mid calf, calf length, tea length, midaxi" }
        de: { label: Knie- bis wadenlang, for: "midi*, knielang*, wadenlang*, knieumspielend*" }
        fr: { label: Mi-longue, for: "midi, mi long*, longueur genou, sous le genou, mi mollet" }
        es: { label: Midi, for: "midi, por la rodilla, a la rodilla, media pierna, debajo de la rodilla" }
        pt: { label: Midi, for: "midi, no joelho, altura do joelho, abaixo do joelho, longuete" }
      maxi:
        en: { label: Long, for: "maxi, floor length, ankle length, long dress, gown, floor sweeping, full length dress, full length skirt", likely: "full length" }
        de: { label: Lang, for: "maxi*, bodenlang*, knöchellang*, langes kleid" }
        fr: { label: Longue, for: "maxi, robe longue, longueur cheville, jusqu'au sol" }
        es: { label: Largo, for: "maxi, vestido largo, hasta el suelo, hasta los tobillos" }
        pt: { label: Longo, for: "maxi, vestido longo, até o chão, até o tornozelo" }
  rise:
    kind: pick-one
    ordered: true
    types: [bottoms]
    text: { en: "Where do you like the waistband to sit?", de: "Wo soll der Bund sitzen?", fr: "Quelle hauteur de taille préférez-vous ?", es: "¿A qué altura te gusta la cintura?", pt: "Qual altura de cintura você prefere?" }
    answers:
      low:
        en: { label: Low waist, for: "low rise, low waist*, low slung, sits on the hips, hipster jeans", likely: "hipster" }
        de: { label: Niedriger Bund, for: "low waist, low rise, niedrige leibhöhe, niedriger bund, hüfthose, hüftjeans" }
        fr: { label: Taille basse, for: "taille basse, low rise, low waist, sur les hanches" }
        es: { label: Tiro bajo, for: "tiro bajo, cintura baja, talle bajo, low rise" }
        pt: { label: Cintura baixa, for: "cintura baixa, cós baixo, low rise, saint tropez" }
      mid:
        en: { label: Mid waist, for: "mid rise, mid waist*, regular rise, medium rise, just below the waist" }
        de: { label: Mittelhoher Bund, for: "mid waist, mid rise, normale leibhöhe, mittlere leibhöhe, mittelhoh*" }
        fr: { label: Taille standard, for: "taille mi haute, taille normale, mid rise, taille moyenne" }
        es: { label: Tiro medio, for: "tiro medio, cintura media, talle medio, mid rise" }
        pt: { label: Cintura média, for: "cintura média, cós médio, cintura intermediária, mid rise" }
      high:
        en: { label: High waist, for: "high rise, high waist*, highwaist*, paperbag, mom jeans" }
        de: { label: Hoher Bund, for: "high waist, highwaist, high rise, hohe leibhöhe, hoher bund, hohe taille" }
        fr: { label: Taille haute, for: "taille haute, high rise, high waist, paperbag" }
        es: { label: Tiro alto, for: "tiro alto, cintura alta, talle alto, high waist" }
        pt: { label: Cintura alta, for: "cintura alta, cós alto, hot pants, clochard" }

# Make-up for face, eyes, lips and nails.
name: { en: Make-up, de: Make-up, fr: Maquillage, es: Maquillaje, pt: Maquiagem }
about:
  en: "makeup, make up, lipstick, mascara, concealer, eyeshadow, eyeliner, lashes, brows, blendable, buildable, pigmented, undertone, full coverage, colour payoff, color payoff, nail polish, manicure, cakey"
  de: "make up, schminke*, lippenstift, wimperntusche, lidschatten, concealer, deckkraft, wimpern, verblenden, nagellack"
  fr: "maquillage, rouge à lèvres, fond de teint, mascara, fard, paupières, couvrance, cils, sourcils, vernis à ongles"
  es: "maquillaje, pintalabios, labial, pestañas, sombra de ojos, delineador, párpados, cejas, difuminar, esmalte de uñas"
  pt: "maquiagem, batom, rímel, cílios, corretivo, delineador, pálpebras, sobrancelhas, esfumar, esmalte"
types:
  base:
    en: { label: Foundation & concealer, for: "foundation, concealer, skin tint, tinted moisturiser, tinted moisturizer, bb cream, cc cream, colour corrector, color corrector, serum foundation, powder foundation, cushion foundation, foundation stick, tinted serum, under eye corrector, cover stick, face tint, face paint" }
    de: { label: Foundation & Concealer, for: "foundation, concealer, abdeckstift, bb cream, cc cream, getönte tagescreme, flüssig make up, camouflage creme, make up foundation, cushion foundation, abdeckcreme" }
    fr: { label: Teint et anticernes, for: "fond de teint, anticernes, anti cernes, correcteur de teint, bb crème, cc crème, crème teintée, correcteur, cushion teint" }
    es: { label: Bases y correctores, for: "base de maquillaje, fondo de maquillaje, base líquida, corrector de ojeras, corrector líquido, bb cream, cc cream, corrector, tapaojeras, cubreojeras, maquillaje líquido, hidratante con color" }
    pt: { label: Bases e corretivos, for: "base líquida, base matte, base facial, base em pó, base stick, corretivo, bb cream, cc cream, corretor de olheiras, base cushion, base de maquiagem, base de maquilhagem, hidratante com cor" }
  setting:
    en: { label: Primer & powder, for: "face primer, makeup primer, primer, setting powder, face powder, loose powder, pressed powder, finishing powder, compact powder, setting spray, fixing spray, translucent powder, mineral powder, banana powder, makeup fixer, blotting papers, setting mist" }
    de: { label: Primer & Puder, for: "primer, puder, gesichtspuder, kompaktpuder, fixierpuder, fixierspray, setting spray, transparentpuder, mineralpuder, make up base" }
    fr: { label: Bases et poudres, for: "base de teint, primer, poudre libre, poudre compacte, poudre matifiante, fixateur de maquillage, spray fixateur, poudre fixatrice, poudre de finition" }
    es: { label: Prebases y polvos, for: "prebase, primer facial, polvos compactos, polvos sueltos, polvo translúcido, fijador de maquillaje, polvos matificantes, sellador de maquillaje" }
    pt: { label: Primers e pós, for: "primer, pó compacto, pó solto, pó translúcido, pó facial, fixador de maquiagem, bruma fixadora, pó banana, spray fixador, pó matificante" }
  cheeks:
    en: { label: Blush & bronzer, for: "blusher, cream blush, powder blush, liquid blush, blush stick, blush palette, bronzer, bronzing powder, highlighter, illuminator, contour stick, contour palette, cheek tint, lip and cheek, cheek stain, cheek colour, cheek color, cheek palette, face palette, luminizer, contour powder, bronzing drops, baked blush" }
    de: { label: Rouge & Bronzer, for: "puderrouge, cremerouge, rouge, blush, bronzer, highlighter, contouring, bräunungspuder, rougestick, konturpuder" }
    fr: { label: Blush et bronzer, for: "blush, fard à joues, poudre de soleil, poudre bronzante, bronzer, enlumineur, highlighter, contouring, illuminateur, palette teint, poudre illuminatrice" }
    es: { label: Colorete y bronceador, for: "colorete, rubor, polvos bronceadores, polvos de sol, bronzer, iluminador, contouring, paleta de contorno, contorno en barra" }
    pt: { label: Blush e contorno, for: "blush, bronzer, iluminador, contorno facial, paleta de contorno, pó bronzeador, pó de sol, contorno em bastão" }
  eyes:
    en: { label: Eyeshadow & liner, for: "eyeshadow, eye shadow, eyeshadow palette, eye palette, shadow stick, eyeliner, eye liner, eye pencil, liquid liner, gel liner, kohl, kajal, eye primer, shadow palette, cream shadow, liquid shadow, eye pigment, eye glitter, eye crayon, eye kohl" }
    de: { label: Lidschatten & Eyeliner, for: "lidschatten*, eyeliner, kajal, kajalstift, augenkonturenstift, eyeshadow, eyeshadow base, augenstift" }
    fr: { label: Fards et liners, for: "fard à paupières, ombre à paupières, palette yeux, eyeliner, eye liner, crayon yeux, khôl, base paupières, crayon khôl, palette de fards" }
    es: { label: Sombras y delineadores, for: "sombra de ojos, paleta de sombras, delineador, eyeliner, lápiz de ojos, kohl, sombras, sombra en crema, prebase de ojos" }
    pt: { label: Sombras e delineadores, for: "paleta de sombras, sombra líquida, sombra compacta, sombra para olhos, delineador, lápis de olho, kajal, sombra, sombra de olhos" }
  lashes:
    en: { label: Lashes & brows, for: "mascara, false lashes, false eyelashes, strip lashes, lash clusters, magnetic lashes, lash serum, lash primer, brow pencil, eyebrow pencil, brow gel, brow pomade, brow pen, brow powder, brow wax, faux lashes, mink lashes, individual lashes, lash extensions, lash glue, lash adhesive, lash lift, lash tint, brow tint, brow kit, brow soap, brow definer, eyebrow gel, eyebrow pen, eyebrow powder" }
    de: { label: Wimpern & Brauen, for: "mascara, wimperntusche, künstliche wimpern, wimpernserum, augenbrauenstift, augenbrauengel, augenbrauenpuder, wimpernkleber, wimpernfarbe, augenbrauenfarbe" }
    fr: { label: Cils et sourcils, for: "mascara, faux cils, sérum cils, crayon à sourcils, crayon sourcils, gel sourcils, colle faux cils, feutre sourcils, poudre sourcils" }
    es: { label: Pestañas y cejas, for: "máscara de pestañas, rímel, pestañas postizas, sérum de pestañas, lápiz de cejas, gel de cejas, pestañina, rimmel, delineador de cejas, pegamento de pestañas" }
    pt: { label: Cílios e sobrancelhas, for: "máscara de cílios, máscara para cílios, rímel, cílios postiços, lápis de sobrancelha, gel de sobrancelha, máscara de pestanas, pestanas postiças, cola de cílios, lapiseira de sobrancelha" }
  lips:
    en: { label: Lips, for: "lipstick, lip gloss, lipgloss, lip liner, lip pencil, lip stain, lip tint, lip oil, lip crayon, lip colour, lip color, lip plumper, lip kit, tinted lip balm, lipliner, lip lacquer, lip glaze, lip cream, lip shine, lip palette, lip primer, lip topper" }
    de: { label: Lippen, for: "lippenstift*, lipgloss, lipliner, lippenkonturenstift, lip tint, lippenöl, lipstick, lippenfarbe, lippenglanz" }
    fr: { label: Lèvres, for: "rouge à lèvres, gloss, crayon à lèvres, crayon lèvres, encre à lèvres, huile à lèvres, baume teinté, brillant à lèvres, laque à lèvres, repulpeur" }
    es: { label: Labios, for: "pintalabios, labial, labiales, barra de labios, brillo de labios, gloss, perfilador de labios, tinte de labios, lápiz labial, brillo labial, delineador de labios, tinta de labios, pintura de labios" }
    pt: { label: Lábios, for: "batom, batons, gloss, lip tint, lápis labial, lápis de boca, brilho labial, lip oil, delineador labial, contorno labial" }
  nails:
    en: { label: Nails, for: "nail polish, nail varnish, nail lacquer, gel polish, nail colour, nail color, press on nails, false nails, nail wraps, dip powder, builder gel, nail top coat, base coat, cuticle oil, nail enamel, nail gel, polygel, acrylic powder, nail tips, nail art, nail stickers, nail glue, nail file, nail buffer, nail lamp, nail strengthener, polish remover, cuticle pusher, manicure set" }
    de: { label: Nägel, for: "nagellack*, gellack, uv lack, überlack, unterlack, kunstnägel, nagelfolien, nagelöl, nagelfeile, nagelhärter, nagelsticker, nageldesign, aufbaugel" }
    fr: { label: Ongles, for: "vernis à ongles, vernis semi permanent, faux ongles, base coat, top coat, huile cuticules, vernis, dissolvant, lime à ongles, durcisseur" }
    es: { label: Uñas, for: "esmalte de uñas, pintauñas, esmalte semipermanente, uñas postizas, top coat, aceite de cutículas, esmalte, barniz de uñas, quitaesmalte, lima de uñas, endurecedor de uñas" }
    pt: { label: Unhas, for: "esmalte, esmalte em gel, unhas postiças, base para unhas, top coat, extra brilho, verniz de unhas, verniz gel, removedor de esmalte, lixa de unha, alicate de cutícula" }
  tools:
    en: { label: Brushes & tools, for: "makeup brush, make up brush, foundation brush, powder brush, blush brush, eyeshadow brush, concealer brush, blending brush, kabuki, makeup sponge, beauty sponge, powder puff, eyelash curler, lash curler, tweezers, makeup bag, contour brush, bronzer brush, highlighter brush, lip brush, brow brush, eyeliner brush, fan brush, face brush, eye brush, spoolie, beauty blender, blending sponge, brush cleaner, cosmetic sharpener, makeup mirror, compact mirror, cosmetic bag" }
    de: { label: Pinsel & Zubehör, for: "make up pinsel, puderpinsel, rougepinsel, lidschattenpinsel, kosmetikpinsel, make up schwamm, wimpernzange, foundationpinsel, lippenpinsel, puderquaste, kosmetikspiegel, kosmetiktasche, pinzette" }
    fr: { label: Pinceaux et accessoires, for: "pinceau maquillage, pinceau teint, pinceau poudre, pinceau blush, éponge maquillage, recourbe cils, kabuki, pinceau yeux, pinceau lèvres, houppette, pince à épiler, trousse de maquillage" }
    es: { label: Brochas y accesorios, for: "brocha de maquillaje, brocha para polvos, pincel de ojos, esponja de maquillaje, rizador de pestañas, kabuki, set de brochas, brocha para base, brocha para rubor, enchinador, encrespador, cosmetiquera" }
    pt: { label: Pincéis e acessórios, for: "pincel de maquiagem, pincéis de maquiagem, pincel para base, pincel para pó, esponja de maquiagem, curvex, kabuki, kit de pincéis, pincel para blush, pincel para sombra, pincel de maquilhagem, revirador de pestanas" }
questions:
  job:
    kind: tick-any
    broad: true
    text: { en: "What should it do for you?", de: "Was soll es für Sie tun?", fr: "Qu'en attendez-vous ?", es: "¿Qué quieres conseguir?", pt: "O que você quer conseguir?" }
    answers:
      even:
        en: { label: Even out my skin, for: "foundation, skin tint, bb cream, cc cream, concealer, evens out, even skin tone, tinted moisturi*", ignore: "over foundation, under foundation, foundation brush, before foundation, after foundation, with foundation, your foundation, concealer brush" }
        de: { label: Den Teint ausgleichen, for: "foundation, bb cream, concealer, ebenmäßig*, cc cream, getönte tagescreme, abdeckstift" }
        fr: { label: Unifier mon teint, for: "fond de teint, bb crème, anticernes, unifie, cc crème, crème teintée, correcteur" }
        es: { label: Unificar el tono, for: "base de maquillaje, bb cream, corrector, unifica, cc cream, tapaojeras, fondo de maquillaje" }
        pt: { label: Uniformizar a pele, for: "base líquida, bb cream, corretivo, uniformiza, cc cream, base de maquilhagem, corretor" }
      set:
        en: { label: Prime and set, for: "primer, setting spray, setting powder, fixing spray, translucent powder, sets my makeup, locks in makeup" }
        de: { label: Grundieren und fixieren, for: "primer, fixierspray, fixierpuder, setting spray" }
        fr: { label: Préparer et fixer, for: "primer, base de teint, spray fixateur, poudre libre" }
        es: { label: Preparar y fijar, for: "prebase, primer, fijador, polvos translúcidos" }
        pt: { label: Preparar e fixar, for: "primer, bruma fixadora, pó translúcido" }
      cheeks:
        en: { label: Warm up my cheeks, for: "blush, blusher, bronzer, highlighter, cheekbones, flush of colo*, sun kissed, contouring, contour stick, contour palette", likely: "contour*", ignore: "blush pink, blush brush" }
        de: { label: Wangen betonen, for: "rouge, blush, bronzer, highlighter, contouring, wangen*" }
        fr: { label: Donner bonne mine, for: "blush, bronzer, enlumineur, bonne mine, fard à joues, pommettes, contouring" }
        es: { label: Dar color a las mejillas, for: "colorete, rubor, bronceador, iluminador, pómulos, mejillas, contouring" }
        pt: { label: Corar as bochechas, for: "blush, bronzer, contorno facial, iluminador, maçãs do rosto, bochechas" }
      eyes:
        en: { label: Define my eyes, for: "eyeshadow, eye shadow, eyeliner, kohl, kajal, waterline, winged, my lids" }
        de: { label: Augen betonen, for: "lidschatten*, eyeliner, kajal" }
        fr: { label: Souligner mes yeux, for: "fard à paupières, ombre à paupières, eyeliner, khôl" }
        es: { label: Resaltar los ojos, for: "sombra de ojos, delineador, eyeliner" }
        pt: { label: Realçar os olhos, for: "sombra, delineador, lápis de olho" }
      lashes:
        en: { label: Boost lashes and brows, for: "mascara, false lashes, lash serum, brow pencil, brow gel, eyebrow, my lashes, my brows" }
        de: { label: Wimpern und Brauen betonen, for: "mascara, wimperntusche, augenbrauen*" }
        fr: { label: Étoffer cils et sourcils, for: "mascara, faux cils, sourcils" }
        es: { label: Realzar pestañas y cejas, for: "máscara de pestañas, rímel, cejas" }
        pt: { label: Realçar cílios e sobrancelhas, for: "máscara de cílios, rímel, sobrancelha" }
      lips:
        en: { label: Colour my lips, for: "lipstick, lip gloss, lip liner, lip tint, lip stain, lip oil, my lips, pout" }
        de: { label: Lippen schminken, for: "lippenstift, lipgloss, lipliner, lippenöl, lip tint, lippenfarbe" }
        fr: { label: Colorer mes lèvres, for: "rouge à lèvres, gloss, crayon à lèvres, encre à lèvres, huile à lèvres" }
        es: { label: Pintarme los labios, for: "labial, pintalabios, barra de labios, brillo de labios, gloss, tinta de labios" }
        pt: { label: Colorir os lábios, for: "batom, gloss labial, lip tint, lápis labial, brilho labial" }
      nails:
        en: { label: Do my nails, for: "nail polish, nail varnish, gel polish, manicure, top coat, press on nails, my nails" }
        de: { label: Nägel lackieren, for: "nagellack, maniküre, überlack, gellack, kunstnägel" }
        fr: { label: Faire mes ongles, for: "vernis, manucure, top coat, faux ongles, nail art" }
        es: { label: Hacerme las uñas, for: "esmalte, pintaúñas, manicura, uñas postizas, barniz de uñas" }
        pt: { label: Fazer as unhas, for: "esmalte, manicure, unhas postiças, verniz, top coat" }
      apply:
        en: { label: Apply and blend, for: "makeup brush, brush set, blending brush, makeup sponge, beauty blender, bristles, powder puff" }
        de: { label: Auftragen und verblenden, for: "pinselset, make up pinsel, make up schwamm" }
        fr: { label: Appliquer et estomper, for: "pinceau de maquillage, set de pinceaux, éponge à maquillage" }
        es: { label: Aplicar y difuminar, for: "brocha de maquillaje, set de brochas, esponja de maquillaje" }
        pt: { label: Aplicar e esfumar, for: "pincel de maquiagem, kit de pincéis, esponja de maquiagem" }
  coverage:
    kind: pick-one
    ordered: true
    types: [base]
    text: { en: "How much coverage do you like?", de: "Wie viel Deckkraft wünschen Sie sich?", fr: "Quelle couvrance souhaitez-vous ?", es: "¿Cuánta cobertura quieres?", pt: "Quanta cobertura você quer?" }
    answers:
      light:
        en: { label: Light coverage, for: "light coverage, sheer, light to medium, low coverage, coverage light, skin tint, tinted moisturi*, bb cream, barely there, sheer to medium" }
        de: { label: Leichte Deckkraft, for: "leicht* deckkraft, leichte bis mittlere, geringe deckkraft, leicht deckend*, getönte tagescreme, bb cream, transparent* deckkraft, skin tint, deckkraft leicht" }
        fr: { label: Couvrance légère, for: "couvrance légère, légère à moyenne, faible couvrance, crème teintée, bb crème, couvrance naturelle, voile de couleur, skin tint" }
        es: { label: Cobertura ligera, for: "cobertura ligera, cobertura baja, ligera a media, baja cobertura, bb cream, cobertura natural, hidratante con color, skin tint" }
        pt: { label: Cobertura leve, for: "cobertura leve, leve a média, baixa cobertura, leve cobertura, bb cream, cobertura natural, hidratante com cor, skin tint" }
      medium:
        en: { label: Medium coverage, for: "medium coverage, light to medium, medium to full, sheer to medium, coverage medium, buildable coverage, medium buildable, cc cream" }
        de: { label: Mittlere Deckkraft, for: "mittler* deckkraft, mittlere bis hohe, aufbaubare deckkraft, modulierbar*, cc cream, leichte bis mittlere, deckkraft mittel" }
        fr: { label: Couvrance moyenne, for: "couvrance moyenne, légère à moyenne, moyenne à haute, couvrance modulable, cc crème, couvrance modérée" }
        es: { label: Cobertura media, for: "cobertura media, ligera a media, media a alta, cobertura modulable, cobertura construible, media cobertura, cobertura moderada" }
        pt: { label: Cobertura média, for: "cobertura média, média cobertura, leve a média, média a alta, cobertura construível, cobertura moderada, cobertura modulável" }
      full:
        en: { label: Full coverage, for: "full coverage, full cover, high coverage, medium to full, maximum coverage, total coverage, coverage full, camouflage, covers everything" }
        de: { label: Hohe Deckkraft, for: "hohe* deckkraft, volle deckkraft, starke deckkraft, hochdeckend*, stark deckend*, camouflage, mittlere bis hohe, maximale deckkraft, deckkraft hoch, full coverage" }
        fr: { label: Haute couvrance, for: "haute couvrance, couvrance totale, couvrance élevée, moyenne à haute, très couvrant*, camouflage, couvrance maximale, forte couvrance" }
        es: { label: Cobertura alta, for: "alta cobertura, cobertura alta, cobertura total, media a alta, máxima cobertura, cobertura completa, full coverage" }
        pt: { label: Alta cobertura, for: "alta cobertura, cobertura alta, cobertura total, média a alta, reboco, cobertura máxima, cobertura completa" }
  skin-type:
    kind: pick-one
    types: [base, setting]
    text: { en: "What is your skin like?", de: "Wie ist Ihre Haut?", fr: "Quel est votre type de peau ?", es: "¿Cómo es tu piel?", pt: "Como é a sua pele?" }
    all: { en: "all skin types, any skin type, every skin type", de: "alle hauttypen, jeden hauttyp", fr: "tous types de peau*, tous les types de peau*, toutes peaux", es: "todo tipo de piel*, todos los tipos de piel", pt: "todos os tipos de pele, todo tipo de pele" }
    answers:
      dry:
        en: { label: Dry skin, for: "dry, dryness, drier skin, flaky, flaking, parched, feels tight, tight skin, dry patches, xerosis, lipid replenishing, normal dry, dry combination, normal to dry, normal to dry skin, combination to dry skin", ignore: "dry touch, pat dry, dry oil, dry place, dry finish, dry down, to dry, let dry, let it dry, dry out, dry face, damp or dry, wet or dry, clean dry, cleansed dry, clean and dry, onto dry skin, quick dry, dry hands, dry brush, dry lips, dry sponge, dry formula, dry time, fast dry" }
        de: { label: Trockene Haut, for: "trocken* haut*, trockenheit, sehr trocken*, haut ist trocken, trockene und, trockene bis, spannungsgefühl*, schuppig*, rückfettend*, normale bis trockene haut, normale und trockene haut" }
        fr: { label: Peau sèche, for: "peau* sèche, très sèche, sécheresse, tiraille*, normale à sèche, relipidant*, desquam*, peau* normale à sèche" }
        es: { label: Piel seca, for: "piel* seca, muy seca, sequedad, tirantez, reseca, normal* a seca, piel es seca, descamación, piel* normal* a seca" }
        pt: { label: Pele seca, for: "pele seca, extrasseca, ressecada, ressecamento, repuxa*, normal a seca, pele é seca, descamação, pele normal a seca" }
      normal:
        en: { label: Normal skin, for: "normal skin, normal to, to normal, normal and, normal dry, normal oily, normal combination, skin is normal, type normal, balanced skin" }
        de: { label: Normale Haut, for: "normal* haut, normale bis, normale und, haut ist normal, unkompliziert* haut" }
        fr: { label: Peau normale, for: "peau* normale, peau est normale, normale à sèche, normale à mixte, peau équilibrée, peau* normale à sèche" }
        es: { label: Piel normal, for: "piel* normal*, piel es normal, normal* a seca, normal* a mixta, piel equilibrada, piel* normal* a seca" }
        pt: { label: Pele normal, for: "pele normal, peles normais, pele é normal, normal a seca, normal a mista, pele normal a seca" }
      combination:
        en: { label: Combination skin, for: "combination skin, combo skin, combination to, to combination, and combination, or combination, oily combination, dry combination, normal combination, combination oily, skin is combination, type combination, t zone, mixed skin, normal to combination skin, normal and combination skin" }
        de: { label: Mischhaut, for: "mischhaut, t zone, misch haut, kombinationshaut, gemischte haut, normale bis mischhaut" }
        fr: { label: Peau mixte, for: "peau* mixte, zone t, à mixte, mixte à grasse, et mixte, peau est mixte, normale à mixte, peau* mixte à grasse" }
        es: { label: Piel mixta, for: "mixta, zona t, cutis mixto, piel* combinada, normal* a mixta, piel* mixta a grasa" }
        pt: { label: Pele mista, for: "mista, zona t, pele combinada, normal a mista, pele mista a oleosa" }
      oily:
        en: { label: Oily skin, for: "oily, oiliness, greasy skin, excess oil, excess sebum, oil control, sebum control, shine control, controls oil, oil production, mattif*, gets shiny, shiny skin, normal oily, oily combination, combination oily, normal to oily skin, combination to oily skin, combination and oily skin, combination or oily skin, combination oily skin", ignore: "oily residue, oily feel, oily film, oily finish, oily texture" }
        de: { label: Fettige Haut, for: "fettig* haut, ölig* haut, fettige und, haut ist fettig, talgproduktion, überschüssig* talg, mattierend*, talgregulierend*, glänzende haut, normale bis fettige haut, normale bis ölige haut" }
        fr: { label: Peau grasse, for: "peau* grasse, à grasse, excès de sébum, matifi*, séborégul*, brillances, peau qui brille, mixte à grasse, peau* mixte à grasse" }
        es: { label: Piel grasa, for: "piel* grasa, a grasa, cutis graso, exceso de sebo, exceso de grasa, matific*, seborregul*, control de brillos, piel* oleosa, piel* grasosa, piel* mixta a grasa" }
        pt: { label: Pele oleosa, for: "pele oleosa, a oleosa, e oleosa, é oleosa, oleosidade, antioleosidade, matific*, controle de brilho, excesso de sebo, pele mista a oleosa" }
      sensitive:
        en: { label: Sensitive skin, for: "sensitive, sensitised, sensitized, sensitivity, reactive, easily irritated, delicate skin, rosacea, eczema, intolerant skin, atopic", likely: "hypoallergenic", ignore: "sun sensitivity, sensitivity to the sun, sensitive to the sun, light sensitive, sensitive eyes" }
        de: { label: Empfindliche Haut, for: "empfindlich*, sensib* haut, sensitiv*, rosazea, neurodermitis, reaktive haut", likely: "hypoallergen*" }
        fr: { label: Peau sensible, for: "sensible, réactive, intolérante, atopique, rosacée, haute tolérance", likely: "hypoallergénique", ignore: "yeux sensibles" }
        es: { label: Piel sensible, for: "sensible, reactiva, intolerante, atópica, rosácea, piel delicada", likely: "hipoalergénic*", ignore: "ojos sensibles" }
        pt: { label: Pele sensível, for: "sensível, sensíveis, sensibilizada, reativa, atópica, rosácea, pele delicada", likely: "hipoalergênic*", ignore: "olhos sensíveis" }
  lashes:
    kind: tick-any
    types: [lashes]
    text: { en: "What effect would you like?", de: "Welchen Effekt wünschen Sie sich?", fr: "Quel effet recherchez-vous ?", es: "¿Qué efecto buscas?", pt: "Qual efeito você quer?" }
    answers:
      volume:
        en: { label: More volume, for: "volume, volumis*, volumiz*, voluminous, thicken*, thicker, fuller, full lashes, false lash effect", ignore: "net volume" }
        de: { label: Mehr Volumen, for: "volumen*, voluminös*, dichter*, fülle, verdicht*" }
        fr: { label: Plus de volume, for: "volume, volumateur, volumisant*, épaissi*, effet faux cils" }
        es: { label: Más volumen, for: "volumen, voluminiz*, más densas, engrosa*, efecto pestañas postizas" }
        pt: { label: Mais volume, for: "volume, volumos*, volumão, encorpa*, efeito cílios postiços" }
      length:
        en: { label: More length, for: "length, lengthen*, longer, elongat*, extension, short lashes, tubing", ignore: "length of" }
        de: { label: Mehr Länge, for: "länge, verlänger*, längere, kurze wimpern" }
        fr: { label: Plus de longueur, for: "longueur, allonge*, plus longs, cils courts" }
        es: { label: Más longitud, for: "longitud, alarga*, más largas, pestañas cortas" }
        pt: { label: Mais comprimento, for: "alonga*, mais longos, comprimento, cílios curtos" }
      curl:
        en: { label: Lift & curl, for: "curl*, lift, lifted, lifting, straight lashes, wide awake" }
        de: { label: Mehr Schwung, for: "schwung, geschwungen*, curl*, lifting" }
        fr: { label: Plus de courbe, for: "courbe, recourb*, courbure, rehauss*" }
        es: { label: Más curva, for: "curva*, riza*, efecto lifting, eleva*" }
        pt: { label: Mais curvatura, for: "curva*, efeito lifting, levanta*" }
      definition:
        en: { label: Clean definition, for: "defin*, separat*, clump free, no clumps, without clumping, hair like strokes", likely: "precise, precision" }
        de: { label: Klare Definition, for: "defini*, trennt, getrennt*, ohne zu verklumpen, präzis*" }
        fr: { label: Une définition nette, for: "défini*, sépar*, sans paquets, précis*" }
        es: { label: Definición, for: "defin*, separa*, sin grumos, precis*" }
        pt: { label: Definição, for: "defin*, separa*, sem grumos, não empelota, fio a fio" }
      brows:
        en: { label: Fuller brows, for: "sparse brows, fill in, fills in, fuller brows, fluffy brows, laminat*, brow shaping, microblad*" }
        de: { label: Vollere Brauen, for: "vollere augenbrauen, vollere brauen, auffüllen, lücken, laminier*" }
        fr: { label: Des sourcils fournis, for: "sourcils fournis, sourcils clairsemés, comble*, étoffe*, brow lift" }
        es: { label: Cejas más pobladas, for: "cejas pobladas, cejas más pobladas, rellena*, laminad*, microblading" }
        pt: { label: Sobrancelhas cheias, for: "preench*, falhas, sobrancelhas cheias, laminad*, brow lamination" }
  look:
    kind: pick-one
    ordered: true
    types: [base, cheeks, eyes, lashes, lips, nails]
    text: { en: "What look are you going for?", de: "Welchen Look wünschen Sie sich?", fr: "Quel look recherchez-vous ?", es: "¿Qué look buscas?", pt: "Qual visual você procura?" }
    answers:
      natural:
        en: { label: Natural & everyday, for: "natural look, natural looking, natural finish, no makeup makeup, no makeup look, barely there, sheer, second skin, your skin but better, your lips but better, understated, fresh faced, everyday look, everyday makeup, everyday wear, subtle colo*, subtle look, subtle finish", likely: "subtle, everyday" }
        de: { label: Natürlich & dezent, for: "natürlich* look, natürlich* finish, natürlich* ergebnis, dezent*, no make up look, alltag*, tages make up, nude look, zweite haut" }
        fr: { label: Naturel et discret, for: "effet naturel, fini naturel, look naturel, rendu naturel, discret*, seconde peau, bonne mine, quotidien, nude, no make up" }
        es: { label: Natural y discreto, for: "look natural, acabado natural, efecto natural, aspecto natural, cara lavada, discret*, segunda piel, día a día, nude, sin maquillaje aparente" }
        pt: { label: Natural e discreto, for: "efeito natural, acabamento natural, make leve, make natural, discret*, segunda pele, dia a dia, nude, cara lavada" }
      polished:
        en: { label: Polished & elegant, for: "polished, elegant, timeless, sophisticated, soft glam, day to night, bridal, airbrushed, classic look, classic red, office look, for the office", likely: "classic, refined, office" }
        de: { label: Elegant & gepflegt, for: "elegant*, klassisch*, zeitlos*, soft glam, büro, braut make up", likely: "edel, edle*" }
        fr: { label: Soigné et élégant, for: "élégant*, classique, intemporel*, sophistiqué*, raffiné*, chic, mariée" }
        es: { label: Pulido y elegante, for: "elegante, clásic*, atemporal, sofisticad*, soft glam, oficina, novia, refinad*" }
        pt: { label: Elegante e clássico, for: "elegante, clássic*, atemporal, sofisticad*, soft glam, noiva, refinad*" }
      bold:
        en: { label: Bold & glamorous, for: "bold, dramatic, drama, full glam, glamorous, statement, vivid, vibrant, high impact, smoky eye, smokey eye, night out, neon, festival, party look, party makeup", likely: "party" }
        de: { label: Ausdrucksstark & glamourös, for: "ausdrucksstark*, dramatisch*, glamour*, auffällig*, knallig*, smokey eyes, abend make up, party*, neon*, festival*, intensive farbe" }
        fr: { label: Audacieux et glamour, for: "audacieu*, glamour, spectaculaire, smoky, charbonneu*, soirée, vibrant*, théâtral*, néon, festival" }
        es: { label: Atrevido y glamuroso, for: "atrevid*, glam*, dramátic*, impactante, ahumad*, fiesta, vibrante, llamativ*, neón, festival" }
        pt: { label: Marcante e glamouroso, for: "marcante, glam*, dramátic*, ousad*, impactante, festa, vibrante, balada, neon, festival, esfumado" }
  finish:
    kind: tick-any
    types: [base, setting, cheeks, eyes, lips, nails]
    text: { en: "Which finishes do you like?", de: "Welches Finish mögen Sie?", fr: "Quels finis aimez-vous ?", es: "¿Qué acabados te gustan?", pt: "Quais acabamentos você prefere?" }
    answers:
      matte:
        en: { label: Matte, for: "matte, matt, mattif*, shine free, no shine, velvet, powdery finish", ignore: "semi matte, demi matte" }
        de: { label: Matt, for: "matt, matte*, mattier*, samtmatt*, ohne glanz" }
        fr: { label: Mat, for: "mat, mate, matifi*, velours, poudré*" }
        es: { label: Mate, for: "mate, matte, matific*, sin brillos, aterciopelad*" }
        pt: { label: Matte, for: "matte, mate, fosco, matific*, aveludad*" }
      satin:
        en: { label: Satin, for: "satin, satiny, semi matte, demi matte, natural finish, skin like, cream finish, creme finish, soft sheen" }
        de: { label: Seidig, for: "satin*, seidenmatt*, seidig* finish, natürlich* finish, semi matt" }
        fr: { label: Satiné, for: "satin*, semi mat, fini naturel, fini crème" }
        es: { label: Satinado, for: "satinad*, semimate, semi mate, acabado natural, acabado cremoso" }
        pt: { label: Acetinado, for: "acetinad*, semi matte, acabamento natural, acabamento cremoso" }
      dewy:
        en: { label: Dewy glow, for: "dewy, glowy, glowing, radiant, luminous, illuminating, lit from within, glass skin, natural glow, healthy glow, dewy glow, radiant glow, glow finish", likely: "glow" }
        de: { label: Strahlender Glow, for: "glow*, strahlend*, dewy, leuchtend*, taufrisch*" }
        fr: { label: Lumineux, for: "lumineu*, glow*, éclat, radieu*, illumin*" }
        es: { label: Luminoso, for: "luminos*, glow*, radiante, jugos*, efecto buena cara" }
        pt: { label: Iluminado, for: "glow*, luminos*, iluminad*, radiante, viço" }
      glossy:
        en: { label: Glossy, for: "glossy, gloss, high shine, shiny, wet look, vinyl, glassy, glazed", likely: "lacquer" }
        de: { label: Glänzend, for: "glänzend*, glossy, gloss, hochglanz*, lipgloss, wet look" }
        fr: { label: Brillant, for: "brillant*, gloss*, laqué*, vinyle, effet mouillé" }
        es: { label: Brillante, for: "brillante, gloss*, alto brillo, efecto mojado, vinilo" }
        pt: { label: Brilhante, for: "brilhante, gloss*, alto brilho, efeito molhado, vinil, laqueado" }
      shimmer:
        en: { label: Shimmer & sparkle, for: "shimmer*, glitter*, sparkl*, metallic, iridescent, holographic, duochrome, chrome, foil, frosted, pearl, pearlescent, pearly", likely: "pearl*", ignore: "pearl powder, pearl extract, foil seal" }
        de: { label: Schimmer & Glitzer, for: "schimmer*, glitzer*, glitter, metallic, perlmutt*, funkelnd*, holografisch*" }
        fr: { label: Irisé et pailleté, for: "irisé*, paillet*, nacré*, scintillant*, métalli*, holographique" }
        es: { label: Destellos y glitter, for: "purpurina, glitter, metalizad*, metálic*, nacarad*, perlad*, destellos, shimmer" }
        pt: { label: Cintilante, for: "cintilante, glitter, metálic*, perolad*, holográfic*, shimmer, duocromátic*" }
  needs:
    kind: tick-any
    types: [base, setting, cheeks, eyes, lashes, lips, nails]
    text: { en: "What should your make-up do for you?", de: "Was soll Ihr Make-up können?", fr: "Qu'attendez-vous de votre maquillage ?", es: "¿Qué le pides a tu maquillaje?", pt: "O que você espera da sua maquiagem?" }
    answers:
      lasting:
        en: { label: Last all day, for: "long lasting, long wear*, longwear*, all day, stays put, stay put, 12 hour, 16 hour, 24 hour, 24h, budge proof, chip resistant, fade resistant, staying power" }
        de: { label: Lange halten, for: "langanhaltend*, lang anhaltend*, langer halt, ganzen tag, long lasting, 24h, 16h" }
        fr: { label: Tenir toute la journée, for: "longue tenue, longue durée, toute la journée, 24h, 16h" }
        es: { label: Durar todo el día, for: "larga duración, todo el día, duradero, 24h, 16h" }
        pt: { label: Durar o dia todo, for: "longa duração, dia todo, dia inteiro, alta fixação, 24h, 16h" }
      waterproof:
        en: { label: Resist water & sweat, for: "waterproof, water resistant, sweat proof, sweatproof, sweat resistant, humidity proof, cry proof" }
        de: { label: Wasserfest sein, for: "wasserfest*, waterproof, wasserresistent*, schweißfest*" }
        fr: { label: Résister à l'eau, for: "waterproof, résistant* à l'eau, résiste à l'eau, résiste à la transpiration" }
        es: { label: Resistir al agua, for: "waterproof, resistente al agua, a prueba de agua, resistente al sudor" }
        pt: { label: Resistir à água, for: "à prova d'água, resistente à água, resistente ao suor, waterproof" }
      smudge:
        en: { label: Never smudge, for: "smudge proof, smudgeproof, smudge free, no smudg*, won't smudge, doesn't smudge, transfer proof, transfer resistant, no transfer, kiss proof, crease proof, crease resistant" }
        de: { label: Nicht verschmieren, for: "wischfest*, kussecht*, kussfest*, verschmiert nicht, ohne zu verschmieren, transferfest*" }
        fr: { label: Ne pas bouger, for: "sans transfert, ne coule pas, ne file pas, ne bave pas, ne migre pas" }
        es: { label: No moverse, for: "no transfiere, no se corre, no mancha, intransferible, sin transferencia" }
        pt: { label: Não borrar, for: "não borra, não transfere, sem transferência, não craquela, não escorre" }
      hydrate:
        en: { label: Hydrate, for: "hydrat*, moisturis*, moisturiz*, nourish*, hyaluronic, non drying, dry lips, squalane", likely: "conditioning" }
        de: { label: Pflegen, for: "feuchtigkeit*, pflegend*, hyaluron*, nährend*, trocknet nicht aus" }
        fr: { label: Hydrater, for: "hydrat*, nourri*, hyaluronique, ne dessèche pas" }
        es: { label: Hidratar, for: "hidrat*, nutri*, hialurónico, no reseca" }
        pt: { label: Hidratar, for: "hidrat*, nutri*, hialurônico, não resseca" }
      blur:
        en: { label: Smooth pores & lines, for: "blur*, soft focus, pore minimi*, minimi* pores, large pores, fine lines, smoothing, airbrush*, mature skin" }
        de: { label: Poren kaschieren, for: "weichzeichn*, porenverfein*, blur*, fältchen, reife haut" }
        fr: { label: Flouter les pores, for: "flout*, blur, lissant*, ridules, pores dilatés, peau* mature" }
        es: { label: Disimular poros, for: "difumina los poros, disimula los poros, efecto blur, efecto filtro, líneas de expresión, piel* madura" }
        pt: { label: Disfarçar poros, for: "blur, disfarça os poros, disfarça poros, efeito filtro, linhas finas, pele madura" }
      conceal:
        en: { label: Hide blemishes & shadows, for: "conceal*, dark circles, blemish*, redness, imperfections, discolo*, colour correct*, color correct*, acne scars" }
        de: { label: Makel abdecken, for: "abdeck*, augenringe, augenschatten, rötungen, unreinheiten, kaschier*" }
        fr: { label: Camoufler les imperfections, for: "camoufl*, cernes, anticernes, imperfections, rougeurs, correcteur" }
        es: { label: Cubrir imperfecciones, for: "ojeras, imperfecciones, rojeces, manchas, corrector, camufla*" }
        pt: { label: Cobrir imperfeições, for: "olheiras, imperfeições, manchas, vermelhidão, corretivo, camufla*" }
      spf:
        en: { label: Protect from the sun, for: "spf*, sunscreen, sun protection, broad spectrum, uv protection" }
        de: { label: Vor Sonne schützen, for: "lsf*, spf*, lichtschutz*, uv schutz" }
        fr: { label: Protéger du soleil, for: "spf*, protection solaire, protection uv" }
        es: { label: Proteger del sol, for: "spf*, fps*, protección solar" }
        pt: { label: Proteger do sol, for: "fps*, proteção solar, filtro solar" }
      easy:
        en: { label: Go on quickly, for: "easy to apply, easy application, foolproof, beginner, mistake proof, quick dry*, fast dry*, one swipe, multi use", likely: "on the go, with fingers" }
        de: { label: Schnell gehen, for: "leicht aufzutragen, einfach aufzutragen, einfache anwendung, schnell trocknend*, anfänger*, unterwegs" }
        fr: { label: S'appliquer vite, for: "facile à appliquer, application facile, séchage rapide, au doigt, débutant*, un seul passage" }
        es: { label: Aplicarse rápido, for: "fácil de aplicar, fácil aplicación, secado rápido, con los dedos, principiante, una sola pasada" }
        pt: { label: Ser rápida de aplicar, for: "fácil de aplicar, fácil aplicação, secagem rápida, com os dedos, iniciante, multifuncional" }
      light:
        en: { label: Feel like nothing, for: "weightless, lightweight, breathable, not cakey, non cakey, non sticky, not sticky, feels like nothing" }
        de: { label: Kaum spürbar sein, for: "schwerelos*, federleicht*, leichte textur, klebt nicht" }
        fr: { label: Se faire oublier, for: "texture légère, imperceptible, non collant*, sans effet masque" }
        es: { label: No notarse, for: "textura ligera, no pegajos*, sin efecto máscara" }
        pt: { label: Não pesar, for: "textura leve, não pesa, não pegajos*" }
      plump:
        en: { label: Plump my lips, for: "lip plump*, plumping, plumper, fuller lips" }
        de: { label: Lippen aufpolstern, for: "aufpolster*, plumper, vollere lippen" }
        fr: { label: Repulper mes lèvres, for: "repulp*, lèvres pulpeuses" }
        es: { label: Dar volumen a los labios, for: "voluminizador, efecto volumen, plumper" }
        pt: { label: Dar volume aos lábios, for: "efeito bocão, plump*, volume labial" }
  tone:
    kind: pick-one
    ordered: true
    types: [base]
    text: { en: "What is your skin tone?", de: "Wie ist Ihr Hautton?", fr: "Quelle est votre carnation ?", es: "¿Cuál es tu tono de piel?", pt: "Qual é o seu tom de pele?" }
    all: { en: "all skin tones, every skin tone, any skin tone, universal shade", de: "alle hauttöne, jeden hautton", fr: "toutes les carnations, toutes carnations", es: "todos los tonos de piel, cualquier tono de piel", pt: "todos os tons de pele, qualquer tom de pele" }
    answers:
      fair:
        en: { label: Fair, for: "fair, porcelain, ivory, alabaster, pale, very light skin, fair to light", ignore: "fair trade" }
        de: { label: Sehr hell, for: "sehr hell*, porzellan, porcelain, ivory, elfenbein, blass*" }
        fr: { label: Très claire, for: "très clair*, porcelaine, ivoire, pâle" }
        es: { label: Muy claro, for: "muy clar*, porcelana, marfil, pálid*" }
        pt: { label: Muito claro, for: "muito clar*, porcelana, marfim, pálid*" }
      light:
        en: { label: Light, for: "light skin, fair to light, light to medium skin, light beige, light neutral, light warm, light cool, light complexion" }
        de: { label: Hell, for: "hell* haut*, heller teint, hellbeige, light beige" }
        fr: { label: Claire, for: "peau* claire, teint clair, carnation claire, beige clair" }
        es: { label: Claro, for: "piel* clara, tono claro, tez clara, beige claro" }
        pt: { label: Claro, for: "pele clara, tom claro, tons claros, bege claro" }
      medium:
        en: { label: Medium, for: "medium skin, olive skin, medium beige, medium neutral, medium warm, medium cool, medium complexion, medium to tan, light to medium skin" }
        de: { label: Mittel, for: "mittler* haut*, mittlerer teint, oliv* haut, medium beige" }
        fr: { label: Médium, for: "peau* medium, teint medium, carnation moyenne, beige moyen" }
        es: { label: Medio, for: "piel* media, tono medio, trigueña, beige medio" }
        pt: { label: Médio, for: "pele média, tom médio, tons médios, morena clara, bege médio" }
      tan:
        en: { label: Tan, for: "tan, tanned, golden tan, medium deep, medium to tan", likely: "caramel, amber, toffee", ignore: "self tan" }
        de: { label: Gebräunt, for: "gebräunt*, tan, karamell, caramel" }
        fr: { label: Mate, for: "peau* mate, hâlé*, caramel, ambre" }
        es: { label: Moreno, for: "piel* morena, bronceada, caramelo, canela" }
        pt: { label: Moreno, for: "pele morena, bronzeada, caramelo, bege escuro" }
      deep:
        en: { label: Deep, for: "deep skin, dark skin, deeper skin, darker skin, deep neutral, deep warm, deep cool, ebony, espresso, mahogany, melanin rich" }
        de: { label: Dunkel, for: "dunk* haut*, dunkler teint, ebony, espresso, mahagoni" }
        fr: { label: Foncée, for: "peau* foncée, peau* noire, teint foncé, ébène, acajou" }
        es: { label: Oscuro, for: "piel* oscura, piel* negra, tono oscuro, ébano, caoba" }
        pt: { label: Escuro, for: "pele negra, pele escura, retinta, tons escuros, ébano" }
  preferences:
    kind: tick-any
    types: [base, setting, cheeks, eyes, lashes, lips, nails]
    text: { en: "What matters to you in a formula?", de: "Was ist Ihnen bei der Rezeptur wichtig?", fr: "Qu'est-ce qui compte pour vous dans une formule ?", es: "¿Qué te importa en una fórmula?", pt: "O que é importante para você na fórmula?" }
    answers:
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
      fragrance-free:
        en: { label: Fragrance-free, for: "fragrance free, unscented, no fragrance, without fragrance, no added fragrance, perfume free, unfragranced, scent free, no scent, no perfume, free from fragrance, free of fragrance", ignore: "synthetic fragrance free, artificial fragrance free" }
        de: { label: Parfümfrei, for: "parfümfrei*, ohne parfüm, ohne duftstoffe, duftstofffrei*, unparfümiert*, duftneutral*" }
        fr: { label: Sans parfum, for: "sans parfum, non parfumé*, sans odeur, sans fragrance", ignore: "sans parfum de synthèse, sans parfum synthétique" }
        es: { label: Sin perfume, for: "sin perfume, sin fragancia, sin aroma, libre de fragancia, no perfumad*", ignore: "sin fragancias sintéticas" }
        pt: { label: Sem fragrância, for: "sem fragrância, sem perfume, sem cheiro, livre de fragrância", ignore: "sem fragrância sintética" }
      non-comedogenic:
        en: { label: Won't clog pores, for: "non comedogenic, noncomedogenic, won't clog, not clog, doesn't clog, without clogging, non pore clogging, acne safe, non acnegenic" }
        de: { label: Nicht komedogen, for: "nicht komedogen*, non comedogenic, verstopft die poren nicht, ohne die poren zu verstopfen" }
        fr: { label: Non comédogène, for: "non comédogène, n'obstrue pas les pores, sans obstruer les pores, ne bouche pas les pores" }
        es: { label: No comedogénica, for: "no comedogénic*, no obstruye los poros, sin obstruir los poros, no tapa los poros" }
        pt: { label: Não comedogênica, for: "não comedogênic*, não obstrui os poros, sem obstruir os poros, não entope os poros" }
      eyes:
        en: { label: Kind to sensitive eyes, for: "sensitive eyes, ophthalmologist tested, ophthalmologically tested, contact lens*, watery eyes" }
        de: { label: Für empfindliche Augen, for: "empfindlich* augen, sensible augen, augenärztlich*, ophthalmologisch*, kontaktlinsen*" }
        fr: { label: Adaptée aux yeux sensibles, for: "yeux sensibles, ophtalmologique*, lentilles" }
        es: { label: Apta para ojos sensibles, for: "ojos sensibles, oftalmológic*, lentillas, lentes de contacto" }
        pt: { label: Para olhos sensíveis, for: "olhos sensíveis, oftalmologic*, lentes de contato" }
  tool-needs:
    kind: tick-any
    types: [tools]
    text: { en: "What do you want from your tools?", de: "Was erwarten Sie von Ihrem Zubehör?", fr: "Qu'attendez-vous de vos accessoires ?", es: "¿Qué buscas en tus accesorios?", pt: "O que você espera dos acessórios?" }
    answers:
      soft:
        en: { label: Soft on skin, for: "ultra soft, super soft, soft bristles, not scratchy" }
        de: { label: Sanft zur Haut, for: "weiche borsten, superweich*, ultraweich*" }
        fr: { label: Doux sur la peau, for: "poils doux, ultra doux" }
        es: { label: Suave con la piel, for: "cerdas suaves, ultrasuave" }
        pt: { label: Macio na pele, for: "cerdas macias, ultramaci*" }
      blend:
        en: { label: Smooth blending, for: "streak free, seamless, airbrushed, blends easily" }
        de: { label: Weiche Übergänge, for: "streifenfrei*, verblend*" }
        fr: { label: Un fondu parfait, for: "sans traces, estomp*" }
        es: { label: Buen difuminado, for: "sin marcas, difumin*" }
        pt: { label: Esfumado perfeito, for: "sem marcas, esfum*" }
      precise:
        en: { label: Precise details, for: "precise, precision, angled, tapered, fine tip" }
        de: { label: Präzise Details, for: "präzis*, abgeschrägt*" }
        fr: { label: De la précision, for: "précis*, biseauté*" }
        es: { label: Precisión, for: "precisión, biselad*" }
        pt: { label: Precisão, for: "precisão, chanfrad*" }
      travel:
        en: { label: Good for travel, for: "travel size*, retractable, travel case, travel pouch" }
        de: { label: Gut für unterwegs, for: "reisegröße, reiseetui, einziehbar*" }
        fr: { label: Pratique en voyage, for: "format voyage, rétractable" }
        es: { label: Para viajar, for: "tamaño viaje, retráctil" }
        pt: { label: Bom para viagem, for: "para viagem, retrátil" }

# Books, art and craft supplies, yarn and sewing.
name: { en: Books and crafts, de: Bücher und Basteln, fr: Livres et loisirs créatifs, es: Libros y manualidades, pt: Livros e artesanato }
about:
  en: "paperback, hardback, isbn, novelist, bestselling author, publisher, skein, yardage, knitting, crocheting, needle size, quilting, lightfast, watercolour paper, watercolor paper, cardmaking, papercraft"
  de: "taschenbuch, isbn, verlag, lauflänge, nadelstärke, maschenprobe, stricken, häkeln, aquarellpapier"
  fr: "broché, isbn, éditeur, pelote, tricoter, loisirs créatifs, beaux arts, mercerie"
  es: "tapa blanda, isbn, novela, ovillo, ganchillo, bellas artes, mercería"
  pt: "brochura, isbn, editora, novelo, tricotar, armarinho, belas artes"
types:
  books:
    en: { label: Books, for: "paperback, hardback, books, a novel, fiction, non fiction, nonfiction, cookbook, picture book, graphic novel, biography, memoir, textbook, manga, hardcover, ebook, audiobook, anthology, dictionary, workbook, board book, activity book, colouring book, coloring book, comic book, travel guide, guidebook", ignore: "log book, address book, book bag, guest book, book case, book light, book end, swatch book" }
    de: { label: Bücher, for: "buch, bücher, taschenbuch, roman, sachbuch, kochbuch, bilderbuch, kinderbuch, hörbuch, hörbücher, fachbuch, schulbuch, malbuch, wörterbuch, reiseführer, bildband, gebundene ausgabe, krimi" }
    fr: { label: Livres, for: "livre, livre de poche, broché, bande dessinée, album jeunesse, livre audio, livre de coloriage, dictionnaire, guide de voyage, manuel scolaire", ignore: "livré avec, livré sans, livré en, livré dans, livré monté" }
    es: { label: Libros, for: "libro, novela, tapa blanda, cómic, libro de cocina, tapa dura, pasta dura, pasta blanda, audiolibro, diccionario, historieta, libro para colorear" }
    pt: { label: Livros, for: "livro, brochura, quadrinhos, mangá, livro de receitas, capa dura, capa mole, audiolivro, dicionário, gibi, banda desenhada, livro de colorir" }
  paint:
    en: { label: Paints and brushes, for: "acrylic paint, oil paint, watercolour paint, watercolor paint, watercolour set, watercolor set, gouache, artist brush, paint brush set, gesso, easel, stretched canvas, paint by numbers, acrylic ink, acrylic medium, oil colour, oil color, poster paint, tempera, fabric paint, craft paint, paint marker, paint pen, paintbrush, watercolour brush, watercolor brush, palette knife, paint palette, canvas panel, canvas board, airbrush paint, watercolour pans, watercolor pans" }
    de: { label: Farben und Pinsel, for: "acrylfarbe*, ölfarbe*, aquarellfarbe*, gouache, künstlerpinsel, keilrahmen, staffelei, aquarellkasten, aquarellpinsel, wasserfarbe*, temperafarbe*, textilfarbe*, malkasten, malmittel, mischpalette, malen nach zahlen" }
    fr: { label: Peintures et pinceaux, for: "peinture acrylique, peinture à l'huile, aquarelle, gouache, chevalet, châssis entoilé, toile à peindre, pinceau aquarelle, couteau à peindre, peinture textile, peinture par numéros, médium acrylique" }
    es: { label: Pinturas y pinceles, for: "pintura acrílica, óleo artístico, acuarelas, gouache, caballete, lienzo para pintar, témpera, pintura al óleo, pintura para tela, bastidor entelado, pincel para acuarela, pintar por números" }
    pt: { label: Tintas e pincéis, for: "tinta acrílica, tinta a óleo, aquarela, guache, cavalete, tela para pintura, tinta para tecido, tinta pva, aguarela, pincel artístico, pincel chato, godê, painel para pintura" }
  drawing:
    en: { label: Drawing, for: "sketchbook, sketch pad, coloured pencil, colored pencil, graphite pencil, drawing pencil, oil pastel, soft pastel, art marker, brush pen, watercolour paper, watercolor paper, drawing pad, drawing paper, tracing paper, watercolour pencil, watercolor pencil, colouring pencil, charcoal pencil, willow charcoal, pastel pencil, crayons, felt tip, alcohol marker, drawing ink, india ink, calligraphy pen, dip pen, blending stump, kneaded eraser" }
    de: { label: Zeichnen, for: "skizzenbuch, zeichenblock, buntstift*, pastellkreide*, zeichenkohle, aquarellpapier, aquarellblock, zeichenpapier, skizzenblock, farbstift*, filzstift*, wachsmal*, ölpastell*, tusche" }
    fr: { label: Dessin, for: "carnet de croquis, crayons de couleur, pastel sec, fusain, feutre pinceau, papier aquarelle, papier à dessin, bloc de dessin, pastel à l'huile, crayon graphite, feutres de coloriage, encre de chine" }
    es: { label: Dibujo, for: "cuaderno de dibujo, lápices de colores, carboncillo, rotuladores, bloc de dibujo, block de dibujo, papel de acuarela, lápiz de grafito, crayones, crayolas, plumones, pastel al óleo, tinta china" }
    pt: { label: Desenho, for: "sketchbook, lápis de cor, giz pastel, marcador artístico, bloco de desenho, papel para aquarela, caderno de desenho, giz de cera, lápis de cera, canetinha, caneta de feltro, lápis grafite, nanquim" }
  yarn:
    en: { label: Yarn, for: "yarn, knitting wool, sock yarn, skein, crochet thread, roving, macrame cord, crochet cotton, crochet yarn, chunky wool, dk wool, aran wool, sock wool, felting wool, spinning fibre, spinning fiber", ignore: "yarn dyed" }
    de: { label: Wolle und Garn, for: "strickgarn, häkelgarn, sockenwolle, strickwolle, knäuel, *garn, merinowolle knäuel, filzwolle, babywolle", ignore: "nähgarn, stickgarn, ungarn" }
    fr: { label: Laines et fils, for: "pelote, fil à tricoter, laine à tricoter, écheveau, coton à crocheter, laine à chaussettes, laine cardée, corde macramé" }
    es: { label: Lanas e hilos, for: "ovillo, madeja, lana para tejer, trapillo, estambre, hilo de tejer, hilo para crochet, hilo de ganchillo, hilaza, cuerda de macramé" }
    pt: { label: Lãs e fios, for: "novelo, fio de malha, linha de crochê, lã para tricô, barbante, fio de algodão, fio para tricô, fio para crochê, fio amigurumi, linha amigurumi, trapilho, meada" }
  sewing:
    en: { label: Fabric and sewing, for: "fat quarter, quilting fabric, quilting cotton, dressmaking fabric, sewing thread, sewing pattern, sewing machine, embroidery kit, embroidery floss, cross stitch kit, fabric by the yard, fabric by the metre, fabric bundle, jelly roll, interfacing, quilt batting, wadding, bias binding, bias tape, sewing elastic, invisible zip, invisible zipper, embroidery thread, aida, tapestry kit, needlepoint kit, sewing kit, overlocker, serger, haberdashery, iron on patch" }
    de: { label: Stoffe und Nähen, for: "meterware, nähgarn, schnittmuster, nähmaschine, stickset, stickgarn, baumwollstoff*, jerseystoff*, patchworkstoff*, bündchenstoff, schrägband, bügelvlies, endlosreißverschluss, overlock, stickpackung, kurzwaren" }
    fr: { label: Tissus et couture, for: "tissu au mètre, fil à coudre, patron de couture, machine à coudre, kit de broderie, coupon de tissu, tissu coton, fil à broder, toile aïda, entoilage, surjeteuse, mercerie, passepoil" }
    es: { label: Telas y costura, for: "tela por metros, hilo de coser, patrón de costura, máquina de coser, kit de bordado, tela de algodón, hilo de bordar, hilo mouliné, entretela, bies, remalladora, mercería, kit de punto de cruz" }
    pt: { label: Tecidos e costura, for: "tricoline, linha de costura, molde de costura, máquina de costura, kit de bordado, tecido por metro, tecido de algodão, linha de bordar, entretela, viés, aviamentos, retrosaria, etamine" }
  craft:
    en: { label: Paper and craft supplies, for: "cardstock, scrapbook paper, cutting die, clear stamp, ink pad, polymer clay, air dry clay, craft vinyl, origami paper, casting resin, craft paper, card blanks, paper pad, die set, stamp set, craft stencil, embossing folder, embossing powder, craft glue, pva glue, glue gun, mod podge, craft felt, craft foam, pipe cleaners, googly eyes, modelling clay, modeling clay, resin mould, resin mold, heat transfer vinyl, diamond painting, candle making kit, decoupage" }
    de: { label: Bastelbedarf, for: "bastelpapier, tonkarton, stanzschablone, stempelkissen, modelliermasse, bastelkleber, bastelfilz, bastelset, moosgummi, fotokarton, motivpapier, motivstempel, gießharz, gießform, plotterfolie, heißklebepistole" }
    fr: { label: Papier et fournitures créatives, for: "papier scrapbooking, pâte polymère, tampon encreur, papier origami, feutrine, pâte autodurcissante, matrice de découpe, pochoir, pistolet à colle, broderie diamant" }
    es: { label: Papel y manualidades, for: "cartulina, papel de scrapbooking, arcilla polimérica, troquel, goma eva, foami, fomi, porcelana fría, pasta de modelar, limpiapipas, pistola de silicona, papel crepé" }
    pt: { label: Papel e artesanato, for: "papel de scrapbook, massa de biscuit, carimbo, folha de eva, cola quente, papel crepom, massa de modelar, furador de papel, papel color plus" }
  tools:
    en: { label: Needles and tools, for: "knitting needle, circular needle, crochet hook, stitch marker, embroidery hoop, rotary cutter, cutting mat, craft knife, fabric scissors, knitting pattern, crochet pattern, sewing needle, embroidery needle, darning needle, machine needle, double pointed needle, interchangeable needle, sewing pins, pin cushion, pincushion, seam ripper, thimble, bobbin, presser foot, embroidery scissors, quilting ruler, row counter, yarn winder, yarn bowl, weaving loom, paper trimmer, die cutting machine" }
    de: { label: Nadeln und Werkzeug, for: "*stricknadel*, häkelnadel*, stickrahmen, rollschneider, schneidematte, nähnadel*, stecknadel*, nadelspiel, maschenmarkierer, stoffschere, nahttrenner, nähfuß, webrahmen, strickanleitung" }
    fr: { label: Aiguilles et outils, for: "aiguilles à tricoter, aiguilles circulaires, tambour à broder, tapis de découpe, aiguilles à coudre, crochet ergonomique, anneaux marqueurs, ciseaux de couture, découd vite, pied presseur, métier à tisser" }
    es: { label: Agujas y herramientas, for: "agujas de tejer, agujas circulares, aguja de ganchillo, base de corte, aguja de coser, aguja de crochet, gancho de tejer, palillos de tejer, bastidor de bordar, alfileres, descosedor, dedal, prensatelas, telar" }
    pt: { label: Agulhas e ferramentas, for: "agulha de tricô, agulha de crochê, agulha circular, base de corte, agulha de costura, agulha de máquina, bastidor de bordado, alfinetes, tesoura de costura, abre casas, calcador, cortador circular" }
  beads:
    en: { label: Beads and jewellery making, for: "seed beads, glass beads, spacer beads, pony beads, letter beads, loose beads, crimp beads, beading wire, beading thread, jewellery findings, jewelry findings, jump rings, ear wires, head pins, cabochons pack" }
    de: { label: Perlen und Schmuckzubehör, for: "rocailles, glasperlen, holzperlen, quetschperlen, biegeringe, schmuckdraht, schmuckzubehör" }
    fr: { label: Perles et apprêts, for: "perles à repasser, perles à écraser, perles heishi, apprêts, fil câblé, perles de rocaille" }
    es: { label: Abalorios y fornituras, for: "abalorios, mostacilla, chaquira, fornituras, cuentas de vidrio" }
    pt: { label: Miçangas e peças para bijuteria, for: "miçanga, missanga, entremeio, contas de vidro, peças para bijuteria" }
uses: [experience]
questions:
  job:
    kind: tick-any
    broad: true
    text: { en: "What would you like to do?", de: "Was möchten Sie machen?", fr: "Qu'avez-vous envie de faire ?", es: "¿Qué te apetece hacer?", pt: "O que você quer fazer?" }
    answers:
      story:
        en: { label: Get lost in a story, for: "fiction, page turner, storyline, protagonist, couldn't put it down, short stories, a novel, debut novel, new novel, this novel, plot twist", likely: "novel, plot", ignore: "non fiction" }
        de: { label: In Geschichten eintauchen, for: "roman, erzählung*, protagonist*, pageturner, kurzgeschichte*, spannende geschichte" }
        fr: { label: Plonger dans une histoire, for: "roman, intrigue, héroïne, récit, nouvelles, page turner" }
        es: { label: Perderme en una historia, for: "novela, relatos, trama, cuentos", likely: "protagonista" }
        pt: { label: Mergulhar numa história, for: "ficção, enredo, protagonista, contos, romance, trama" }
      learn:
        en: { label: Learn something, for: "non fiction, nonfiction, handbook, practical guide, textbook, well researched", likely: "informative" }
        de: { label: Etwas lernen, for: "sachbuch, ratgeber, handbuch, lehrbuch" }
        fr: { label: Apprendre, for: "essai, guide pratique, manuel scolaire" }
        es: { label: Aprender algo, for: "ensayo, guía práctica, divulgación, no ficción" }
        pt: { label: Aprender algo, for: "não ficção, guia prático, didático, ensaio" }
      paint:
        en: { label: Paint, for: "painting, watercolo*, gouache, acrylic paint, oil paint, brushwork, painter" }
        de: { label: Malen, for: "malen, malerei, aquarell*, acrylfarbe*, ölfarbe*" }
        fr: { label: Peindre, for: "peindre, peinture, aquarelle, gouache" }
        es: { label: Pintar, for: "pintar, pintura, acuarela, gouache" }
        pt: { label: Pintar, for: "pintar, pintura, aquarela, guache" }
      draw:
        en: { label: Draw and colour, for: "drawing, sketch*, colouring, coloring, shading, lettering, calligraphy, doodl*", ignore: "drawing on" }
        de: { label: Zeichnen, for: "zeichnen, skizz*, ausmal*, lettering" }
        fr: { label: Dessiner, for: "dessiner, croquis, coloriage, calligraphie" }
        es: { label: Dibujar, for: "dibujar, boceto, colorear, lettering" }
        pt: { label: Desenhar, for: "desenhar, esboço, colorir, lettering" }
      knit:
        en: { label: Knit or crochet, for: "knitting, knitter, knits up, crochet*, amigurumi, stitch definition, skein" }
        de: { label: Stricken oder häkeln, for: "strick*, häkel*, amigurumi, maschenprobe" }
        fr: { label: Tricoter ou crocheter, for: "tricot*, crochet*, amigurumi, laine à tricoter" }
        es: { label: Tejer, for: "tejer, ganchillo, crochet, amigurumi, tejido a mano, dos agujas" }
        pt: { label: Fazer tricô ou crochê, for: "tricô, tricotar, crochê, amigurumi" }
      sew:
        en: { label: Sew or embroider, for: "sewing, dressmaking, quilting, patchwork, embroidery, cross stitch, needlepoint" }
        de: { label: Nähen oder sticken, for: "nähen, patchwork, sticken, kreuzstich" }
        fr: { label: Coudre ou broder, for: "coudre, couture, broder*, point de croix" }
        es: { label: Coser o bordar, for: "coser, costura, bordar, punto de cruz" }
        pt: { label: Costurar ou bordar, for: "costurar, patchwork, bordar, ponto cruz" }
      paper:
        en: { label: Make cards and albums, for: "card making, cardmaking, scrapbook*, papercraft, stamping, die cutting, origami, journaling" }
        de: { label: Karten und Alben basteln, for: "kartengestaltung, scrapbook*, stempeln, origami" }
        fr: { label: Créer cartes et albums, for: "carterie, scrapbook*, origami" }
        es: { label: Hacer tarjetas y álbumes, for: "tarjetería, scrapbook*, origami" }
        pt: { label: Fazer cartões e álbuns, for: "scrapbook*, cartonagem, origami" }
      model:
        en: { label: Model and make, for: "sculpting, modelling clay, polymer clay, pottery, resin art, beading, jewellery making, jewelry making, candle making", ignore: "pottery barn" }
        de: { label: Modellieren und gestalten, for: "modellier*, töpfern, schmuck basteln, gießharz, perlenweben, kerzen gießen" }
        fr: { label: Modeler et fabriquer, for: "modelage, poterie, création de bijoux, moulage, résine, perlage" }
        es: { label: Modelar y crear, for: "modelar, modelado, bisutería, alfarería, resina, abalorios" }
        pt: { label: Modelar e criar, for: "modelar, modelagem, biscuit, bijuteria, resina, miçanga, cerâmica fria" }
  genre:
    kind: tick-any
    types: [books]
    text: { en: "What do you love to read?", de: "Was lesen Sie gern?", fr: "Qu'aimez-vous lire ?", es: "¿Qué te gusta leer?", pt: "O que você gosta de ler?" }
    answers:
      crime:
        en: { label: Crime and thrillers, for: "thriller, crime, detective, murder, whodunit, suspense" }
        de: { label: Krimis und Thriller, for: "krimi*, thriller, mord, ermittler*, detektiv*, kommissar*" }
        fr: { label: Polars et thrillers, for: "polar, thriller, policier, meurtre, enquête, détective, suspense" }
        es: { label: Novela negra, for: "thriller, novela negra, asesinato, policíac*, detective, suspense, crimen" }
        pt: { label: Suspense e policial, for: "thriller, suspense, policial, assassinato, detetive, crime, mistério" }
      romance:
        en: { label: Love stories, for: "romance, love story, romcom, rom com, enemies to lovers, romantasy" }
        de: { label: Liebesromane, for: "liebesroman, liebesgeschichte, romance" }
        fr: { label: Histoires d'amour, for: "romance, histoire d'amour, comédie romantique" }
        es: { label: Romántica, for: "novela romántica, historia de amor, romance" }
        pt: { label: Histórias de amor, for: "história de amor, comédia romântica, romance romântico" }
      fantasy:
        en: { label: Fantasy and sci-fi, for: "fantasy, science fiction, sci fi, dystopia*, space opera, dragons" }
        de: { label: Fantasy und Science-Fiction, for: "fantasy*, science fiction, dystopi*, drachen, romantasy" }
        fr: { label: Fantasy et SF, for: "fantasy, science fiction, dystopi*, dragons, space opera" }
        es: { label: Fantasía y ciencia ficción, for: "fantasía, ciencia ficción, distop*, dragones, space opera" }
        pt: { label: Fantasia e ficção científica, for: "fantasia, ficção científica, distop*, dragões, space opera" }
      literary:
        en: { label: Literary and classics, for: "literary fiction, booker, pulitzer, modern classic, classic novel, poetry, poems" }
        de: { label: Literatur und Klassiker, for: "weltliteratur, buchpreis, lyrik, gedichte" }
        fr: { label: Littérature et classiques, for: "goncourt, grand classique, poésie, poèmes" }
        es: { label: Literatura y clásicos, for: "narrativa contemporánea, clásicos, poesía, poemas" }
        pt: { label: Literatura e clássicos, for: "clássico da literatura, jabuti, poesia, poemas" }
      history:
        en: { label: History, for: "world war, historian, medieval, ancient rome, historical fiction, historical novel, history book, military history, social history", likely: "historical, history of" }
        de: { label: Geschichte, for: "historisch*, weltkrieg, historiker*, mittelalter" }
        fr: { label: Histoire, for: "historique, guerre mondiale, historien*, moyen âge" }
        es: { label: Historia, for: "históric*, guerra mundial, historiador*" }
        pt: { label: História, for: "históric*, guerra mundial, historiador*" }
      lives:
        en: { label: Real lives, for: "biography, autobiography, memoir, true story" }
        de: { label: Biografien, for: "*biografie, *biographie, memoiren, wahre geschichte" }
        fr: { label: Biographies, for: "biographie, autobiographie, histoire vraie" }
        es: { label: Biografías, for: "biografía, autobiografía, memorias" }
        pt: { label: Biografias, for: "biografia, autobiografia, história real" }
      growth:
        en: { label: Self-help and business, for: "self help, personal development, mindfulness, personal finance, business book, leadership skills, self improvement", likely: "leadership, productivity" }
        de: { label: Ratgeber und Beruf, for: "selbsthilfe, persönlichkeitsentwicklung, achtsamkeit, karriere, ratgeber, finanzen" }
        fr: { label: Développement personnel, for: "développement personnel, leadership, management, bien être, pleine conscience" }
        es: { label: Autoayuda y empresa, for: "autoayuda, desarrollo personal, liderazgo, finanzas personales, mindfulness" }
        pt: { label: Autoajuda e negócios, for: "autoajuda, desenvolvimento pessoal, liderança, finanças pessoais, produtividade" }
      science:
        en: { label: Science and nature, for: "popular science, physics, biology, astronomy, natural history, nature writing" }
        de: { label: Wissen und Natur, for: "naturwissenschaft*, physik, biologie, astronomie" }
        fr: { label: Sciences et nature, for: "vulgarisation, biologie, astronomie" }
        es: { label: Ciencia y naturaleza, for: "divulgación científica, biología, astronomía" }
        pt: { label: Ciência e natureza, for: "divulgação científica, biologia, astronomia" }
      cooking:
        en: { label: Food and cooking, for: "cookbook, cookery, recipe book, delicious recipes, easy recipes", likely: "recipes" }
        de: { label: Kochen und Backen, for: "kochbuch, backbuch, rezepte" }
        fr: { label: Cuisine, for: "recettes, livre de cuisine" }
        es: { label: Cocina, for: "recetas, recetario, libro de cocina" }
        pt: { label: Culinária, for: "receitas, culinária, gastronomia" }
      children:
        en: { label: Children's stories, for: "picture book, board book, bedtime story, young readers, read aloud, middle grade" }
        de: { label: Kinderbücher, for: "bilderbuch, kinderbuch, vorlesen, erstleser*" }
        fr: { label: Jeunesse, for: "album jeunesse, histoire du soir, jeunes lecteurs" }
        es: { label: Infantil, for: "álbum ilustrado, cuento infantil, primeros lectores" }
        pt: { label: Infantil, for: "livro infantil, literatura infantil, pequenos leitores" }
      comics:
        en: { label: Comics and manga, for: "graphic novel, manga, comic book, comics" }
        de: { label: Comics und Manga, for: "comic, manga, graphic novel" }
        fr: { label: BD et mangas, for: "bande dessinée, bd, manga" }
        es: { label: Cómic y manga, for: "cómic, manga, novela gráfica" }
        pt: { label: Quadrinhos e mangás, for: "quadrinhos, hq, mangá" }
  project:
    kind: tick-any
    types: [paint, drawing, yarn, sewing, craft, tools]
    text: { en: "What are you making?", de: "Was soll entstehen?", fr: "Que voulez-vous créer ?", es: "¿Qué vas a crear?", pt: "O que você vai criar?" }
    answers:
      clothes:
        en: { label: Clothes, for: "sweater, jumper, cardigan, garment, dresses, skirts" }
        de: { label: Kleidung, for: "pullover, strickjacke*, kleider, bekleidung" }
        fr: { label: Des vêtements, for: "pull, gilet, vêtement, robe" }
        es: { label: Ropa, for: "jersey, prendas, vestido, chaqueta" }
        pt: { label: Roupas, for: "blusa, suéter, vestuário, vestido" }
      accessories:
        en: { label: "Hats, scarves and socks", for: "hat, scarf, scarves, shawl, sock, mitten" }
        de: { label: "Mützen, Schals, Socken", for: "mütze*, schal, socken, tücher" }
        fr: { label: "Bonnets, écharpes, chaussettes", for: "bonnet, écharpe, châle, chaussette" }
        es: { label: "Gorros, bufandas, calcetines", for: "gorro, bufanda, chal, calcetines" }
        pt: { label: "Gorros, cachecóis, meias", for: "gorro, cachecol, xale, meias" }
      baby:
        en: { label: Baby things and toys, for: "baby clothes, baby blanket, baby knits, amigurumi, soft toys" }
        de: { label: Babysachen und Spielzeug, for: "babykleidung, babydecke*, amigurumi, kuscheltier*" }
        fr: { label: Layette et doudous, for: "layette, amigurumi, doudou" }
        es: { label: Cosas de bebé y muñecos, for: "ropa de bebé, amigurumi, muñecos" }
        pt: { label: Enxoval e bichinhos, for: "enxoval, amigurumi, roupas de bebê" }
      home:
        en: { label: Things for the home, for: "blanket, cushion, quilt, home decor, curtains, dishcloth" }
        de: { label: Schönes fürs Zuhause, for: "decken, kissen, wohndeko*, topflappen" }
        fr: { label: De la déco, for: "plaid, coussin, déco, rideaux" }
        es: { label: Cosas para casa, for: "manta, cojines, decoración del hogar" }
        pt: { label: Coisas para casa, for: "manta, almofada, tapete, sousplat" }
      art:
        en: { label: Pictures, for: "fine art, plein air, still life, urban sketch*, portraits and, landscape painting, portrait painting, portraiture", likely: "portrait, landscape" }
        de: { label: Bilder, for: "porträt*, landschaft*, stillleben" }
        fr: { label: Des tableaux, for: "portrait, paysage, nature morte" }
        es: { label: Cuadros, for: "retrato, paisaje, bodegón" }
        pt: { label: Quadros, for: "retrato, paisagem, natureza morta" }
      cards:
        en: { label: Cards and gifts, for: "handmade cards, greeting cards, handmade gifts, gift tags, invitations" }
        de: { label: Karten und Geschenke, for: "grußkarten, einladungen, geschenkanhänger" }
        fr: { label: Cartes et cadeaux, for: "cartes de vœux, faire part, cadeaux faits main" }
        es: { label: Tarjetas y regalos, for: "tarjetas, invitaciones, regalos hechos a mano" }
        pt: { label: Cartões e lembranças, for: "cartões, convites, lembrancinha" }
  weight:
    kind: pick-one
    ordered: true
    types: [yarn]
    text: { en: "How thick should the yarn be?", de: "Wie dick soll das Garn sein?", fr: "Quelle épaisseur de fil ?", es: "¿Qué grosor de hilo buscas?", pt: "Qual espessura de fio?" }
    answers:
      fine:
        en: { label: Fine, for: "lace weight, laceweight, fingering, 4 ply, 4ply, sock weight, sport weight" }
        de: { label: Dünn, for: "lacegarn, fingering, 4 fädig, 4 fach" }
        fr: { label: Fin, for: "fingering, fil fin, lace" }
        es: { label: Fino, for: "fingering, hilo fino, lace" }
        pt: { label: Fino, for: "fingering, fio fino, lace" }
      medium:
        en: { label: Medium, for: "dk, double knit*, worsted, aran, 8 ply, 10 ply" }
        de: { label: Mittel, for: "dk, worsted, aran, mittelstark*" }
        fr: { label: Moyen, for: "dk, worsted, aran" }
        es: { label: Medio, for: "dk, worsted, aran, grosor medio" }
        pt: { label: Médio, for: "dk, worsted, aran, espessura média" }
      chunky:
        en: { label: Chunky, for: "chunky, bulky, jumbo yarn", likely: "jumbo" }
        de: { label: Dick, for: "chunky, bulky, dickes garn, dochtgarn" }
        fr: { label: Épais, for: "chunky, bulky, grosse laine, fil épais" }
        es: { label: Grueso, for: "chunky, bulky, lana gruesa" }
        pt: { label: Grosso, for: "chunky, bulky, fio grosso" }
  fibre:
    kind: tick-any
    types: [yarn, sewing]
    text: { en: "Which fibres do you like?", de: "Welche Fasern mögen Sie?", fr: "Quelles fibres aimez-vous ?", es: "¿Qué fibras te gustan?", pt: "De quais fibras você gosta?" }
    answers:
      wool:
        en: { label: Wool, for: "wool, merino, cashmere, lambswool, sheepskin", ignore: "cotton wool" }
        de: { label: Wolle, for: "wolle, merino*, schurwolle, wollwalk, lammfell" }
        fr: { label: Laine, for: "laine, mérinos, cachemire" }
        es: { label: Lana, for: "lana, merino, cachemira" }
        pt: { label: Lã, for: "lã, merino, cashmere" }
      cotton:
        en: { label: Cotton, for: "cotton, muslin, pima, terry", likely: "gots" }
        de: { label: Baumwolle, for: "*baumwoll*, musselin*, gots, frottee" }
        fr: { label: Coton, for: "coton, mousseline, gots, double gaze" }
        es: { label: Algodón, for: "algodón, muselina, gots, pima" }
        pt: { label: Algodão, for: "algodão, musseline, suedine, pima" }
      bamboo:
        en: { label: Bamboo, for: "bamboo, bamboo viscose, bamboo rayon" }
        de: { label: Bambus, for: "bambus*" }
        fr: { label: Bambou, for: "bambou" }
        es: { label: Bambú, for: "bambú" }
        pt: { label: Bambu, for: "bambu" }
      fluffy:
        en: { label: Alpaca and mohair, for: "alpaca, mohair, angora, suri" }
        de: { label: Alpaka und Mohair, for: "alpaka*, mohair*, angora" }
        fr: { label: Alpaga et mohair, for: "alpaga, mohair, angora" }
        es: { label: Alpaca y mohair, for: "alpaca, mohair, angora" }
        pt: { label: Alpaca e mohair, for: "alpaca, mohair, angorá" }
      linen:
        en: { label: Linen and silk, for: "linen, flax, silk" }
        de: { label: Leinen und Seide, for: "leinen, *seide" }
        fr: { label: Lin et soie, for: "lin, soie" }
        es: { label: Lino y seda, for: "lino, seda" }
        pt: { label: Linho e seda, for: "linho, seda" }
      synthetic:
        en: { label: Acrylic and synthetics, for: "acrylic, polyester", likely: "chenille" }
        de: { label: Kunstfaser, for: "polyacryl, acryl, polyester" }
        fr: { label: Synthétiques, for: "acrylique, polyester" }
        es: { label: Sintéticas, for: "acrílic*, poliéster" }
        pt: { label: Sintéticas, for: "acrílic*, poliéster" }
  recipient:
    kind: pick-one
    text: { en: "Who is it for?", de: "Für wen ist es?", fr: "C'est pour qui ?", es: "¿Para quién es?", pt: "Para quem é?" }
    answers:
      child:
        en: { label: A child, for: "for kids, for children, for a child, for toddlers, kids gift, children's gift, for my son, for my daughter, my grandson, my granddaughter, my niece, my nephew, for little ones, for boys, for girls", ignore: "reach of children, away from children, for children under, dangerous for children, unsafe for children, hazard for children" }
        de: { label: Ein Kind, for: "für kinder, für kleinkinder, kindergeschenk*, meinen sohn, meine tochter, meinen enkel, meine enkelin, für mädchen, für jungen", ignore: "für kinder unzugänglich, für kinder unter" }
        fr: { label: Un enfant, for: "pour enfant, pour les enfants, pour mon fils, pour ma fille, mon neveu, ma nièce, pour les tout petits", ignore: "dangereux pour les enfants, pour les enfants de moins" }
        es: { label: Un niño o niña, for: "para niños, para niñas, regalo infantil, para mi hijo, para mi hija, mi nieto, mi nieta, para los peques", ignore: "alcance de los niños, para niños menores, peligroso para niños" }
        pt: { label: Uma criança, for: "para crianças, presente infantil, para meu filho, para minha filha, meu neto, minha neta, para meninos, para meninas", ignore: "alcance de crianças, alcance das crianças, para crianças menores, perigoso para crianças" }
      teen:
        en: { label: A teenager, for: "teen, teenager, teenage, tween, sweet 16" }
        de: { label: Ein Teenager, for: "teenager*, teenie*, teens, jugendweihe, für jugendliche" }
        fr: { label: Un ado, for: "ado, adolescent*, préado*, collégien*, lycéen*" }
        es: { label: Un adolescente, for: "adolescente, preadolescente, quinceañera" }
        pt: { label: Um adolescente, for: "adolescente, teen, debutante" }
      adult:
        en: { label: An adult, for: "for adults, adult colouring, adult coloring, adult fiction, grown ups" }
        de: { label: Ein Erwachsener, for: "für erwachsene, erwachsenenliteratur" }
        fr: { label: Un adulte, for: "pour adultes, pour les adultes" }
        es: { label: Un adulto, for: "para adultos, público adulto" }
        pt: { label: Um adulto, for: "para adultos, público adulto" }
  matters:
    kind: tick-any
    types: [paint, drawing, yarn, sewing, craft, tools, beads, books]
    text: { en: "What would you like?", de: "Was wünschen Sie sich?", fr: "Qu'est-ce qui vous plairait ?", es: "¿Qué te gustaría?", pt: "O que você gostaria?" }
    answers:
      kit:
        en: { label: Everything in one kit, for: "complete kit, starter kit, everything you need, kit includes, kit contains" }
        de: { label: Alles in einem Set, for: "komplettset, starterset, bastelset" }
        fr: { label: Un kit complet, for: "kit complet, tout le nécessaire, kit de démarrage" }
        es: { label: Un kit completo, for: "kit completo, todo lo necesario, kit de inicio" }
        pt: { label: Um kit completo, for: "kit completo, tudo o que você precisa, kit inicial" }
      steps:
        en: { label: Step-by-step help, for: "step by step, easy to follow, video tutorial, clear instructions" }
        de: { label: Schritt-für-Schritt-Hilfe, for: "schritt für schritt, videoanleitung, leicht verständlich*" }
        fr: { label: Du pas-à-pas, for: "pas à pas, tutoriel, étape par étape" }
        es: { label: Ayuda paso a paso, for: "paso a paso, tutorial, fácil de seguir" }
        pt: { label: Passo a passo, for: "passo a passo, tutorial, fácil de seguir" }
      special:
        en: { label: A special edition, for: "collector's edition, special edition, signed copy, clothbound, sprayed edges, box set, hand dyed" }
        de: { label: Etwas Besonderes, for: "schmuckausgabe, sonderausgabe, farbschnitt, handgefärbt*" }
        fr: { label: Une édition spéciale, for: "édition collector, édition limitée, dédicacé, teint* à la main" }
        es: { label: Una edición especial, for: "edición especial, edición coleccionista, teñid* a mano" }
        pt: { label: Uma edição especial, for: "edição especial, edição de colecionador, tingid* à mão" }
      lasting:
        en: { label: Colours that last, for: "lightfast*, archival, acid free, fade resistant, colourfast, colorfast" }
        de: { label: Beständige Farben, for: "lichtecht*, säurefrei*, farbecht*" }
        fr: { label: Des couleurs durables, for: "résistan* à la lumière, sans acide, grand teint" }
        es: { label: Colores duraderos, for: "resisten* a la luz, libre de ácido, sin ácido" }
        pt: { label: Cores duradouras, for: "resisten* à luz, livre de ácido, cores firmes" }
      washable:
        en: { label: Washable, for: "washable, superwash, washes off, washes well", ignore: "hand washable" }
        de: { label: Waschbar, for: "maschinenwaschbar*, auswaschbar*, superwash" }
        fr: { label: Lavable, for: "lavable, superwash" }
        es: { label: Lavable, for: "lavable, superwash" }
        pt: { label: Lavável, for: "lavável, laváveis, superwash" }

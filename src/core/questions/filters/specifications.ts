import { searchKey } from "../../lib/text.ts";
import { inEach, type InEachLanguage } from "../../shop/language.ts";

/**
 * A specification that shoppers understand. `names` are what shops call it, without accents. Its values are words;
 * or a `measure`, which means nothing without its unit; or a `count`, which may be a bare number.
 */
export type Specification = { names: string; values: "words" | "measure" | "count"; text: InEachLanguage };

const SPECIFICATIONS: Specification[] = [
  {
    names: "(main |frame |upper |outer )?materials?|materiale?s|materiau|matiere|obermaterial",
    values: "words",
    text: inEach(
      "Which material do you prefer?",
      "Welches Material bevorzugen Sie?",
      "Quelle matière préférez-vous ?",
      "¿Qué material prefieres?",
      "Qual material você prefere?",
    ),
  },
  {
    names: "fabric|stoff|tissu|tejido|tela|tecido",
    values: "words",
    text: inEach(
      "Which fabric do you prefer?",
      "Welchen Stoff bevorzugen Sie?",
      "Quel tissu préférez-vous ?",
      "¿Qué tejido prefieres?",
      "Qual tecido você prefere?",
    ),
  },
  {
    names: "metal( type)?|metall|jewel(le)?ry material",
    values: "words",
    text: inEach(
      "Which metal do you prefer?",
      "Welches Metall bevorzugen Sie?",
      "Quel métal préférez-vous ?",
      "¿Qué metal prefieres?",
      "Qual metal você prefere?",
    ),
  },
  {
    names: "(gem)?stone( type)?|(edel)?stein|pierre|piedra|pedra",
    values: "words",
    text: inEach(
      "Is there a stone that you love?",
      "Haben Sie einen Lieblingsstein?",
      "Avez-vous une pierre préférée ?",
      "¿Tienes una piedra favorita?",
      "Você tem uma pedra favorita?",
    ),
  },
  {
    names: "finish|oberflache|finition|acabado|acabamento",
    values: "words",
    text: inEach(
      "Which finish do you like?",
      "Welches Finish gefällt Ihnen?",
      "Quelle finition aimez-vous ?",
      "¿Qué acabado te gusta?",
      "Qual acabamento você prefere?",
    ),
  },
  {
    names: "pattern|muster|motif|estampado|estampa",
    values: "words",
    text: inEach(
      "Which pattern do you like?",
      "Welches Muster gefällt Ihnen?",
      "Quel motif aimez-vous ?",
      "¿Qué estampado te gusta?",
      "De qual estampa você gosta?",
    ),
  },
  {
    names: "shape|forme|forma",
    values: "words",
    text: inEach(
      "Which shape do you like?",
      "Welche Form gefällt Ihnen?",
      "Quelle forme aimez-vous ?",
      "¿Qué forma te gusta?",
      "De qual formato você gosta?",
    ),
  },
  {
    names: "fit|passform|coupe|corte|modelagem",
    values: "words",
    text: inEach(
      "How do you like it to fit?",
      "Welche Passform mögen Sie?",
      "Quelle coupe préférez-vous ?",
      "¿Qué corte prefieres?",
      "Qual modelagem você prefere?",
    ),
  },
  {
    names: "sleeves?( length( type)?)?|armellange|manches|manga",
    values: "words",
    text: inEach(
      "Which sleeves do you prefer?",
      "Welche Ärmellänge bevorzugen Sie?",
      "Quelles manches préférez-vous ?",
      "¿Qué manga prefieres?",
      "Qual manga você prefere?",
    ),
  },
  {
    names: "flavou?rs?|geschmack(srichtung)?|saveur|gout|sabor",
    values: "words",
    text: inEach(
      "Which flavour would you like?",
      "Welchen Geschmack möchten Sie?",
      "Quelle saveur vous tente ?",
      "¿Qué sabor te apetece?",
      "Qual sabor você quer?",
    ),
  },
  {
    names: "scent|fragrance|duft|senteur|aroma|fragr?ancia",
    values: "words",
    text: inEach(
      "Which scent would you like?",
      "Welchen Duft möchten Sie?",
      "Quelle senteur vous tente ?",
      "¿Qué aroma prefieres?",
      "Qual aroma você prefere?",
    ),
  },
  {
    names: "roast( level)?|rostung|rostgrad|torrefaction|tueste|torra",
    values: "words",
    text: inEach(
      "Which roast do you like?",
      "Welche Röstung mögen Sie?",
      "Quelle torréfaction aimez-vous ?",
      "¿Qué tueste te gusta?",
      "De qual torra você gosta?",
    ),
  },
  {
    names: "grind( size| type)?|mahlgrad|mouture|molienda|moagem",
    values: "words",
    text: inEach(
      "How would you like it ground?",
      "Welchen Mahlgrad brauchen Sie?",
      "Quelle mouture vous faut-il ?",
      "¿Qué molienda necesitas?",
      "De qual moagem você precisa?",
    ),
  },
  {
    names: "formulation|product form|texture|textur|darreichungsform|textura",
    values: "words",
    text: inEach(
      "Which form do you prefer?",
      "Welche Form bevorzugen Sie?",
      "Sous quelle forme le préférez-vous ?",
      "¿En qué formato lo prefieres?",
      "Em qual formato você prefere?",
    ),
  },
  {
    names: "firmness|hartegrad|fermete|firmeza",
    values: "words",
    text: inEach(
      "How firm do you like it?",
      "Wie fest mögen Sie es?",
      "Quelle fermeté aimez-vous ?",
      "¿Qué firmeza prefieres?",
      "Qual firmeza você prefere?",
    ),
  },
  {
    names: "(skill|ability|experience|rider) level|difficulty|niveau|nivel|dificultad",
    values: "words",
    text: inEach(
      "Which level suits you?",
      "Welches Niveau passt zu Ihnen?",
      "Quel niveau vous correspond ?",
      "¿Qué nivel buscas?",
      "Qual nível você procura?",
    ),
  },
  {
    names: "(recommended )?age( range)?|altersempfehlung|edad|idade|faixa etaria",
    values: "count",
    text: inEach(
      "What age is it for?",
      "Für welches Alter ist es?",
      "Pour quel âge est-ce ?",
      "¿Para qué edad es?",
      "Para qual idade é?",
    ),
  },
  {
    names: "season|saison|temporada|estacao",
    values: "words",
    text: inEach(
      "Which season is it for?",
      "Für welche Jahreszeit ist es?",
      "Pour quelle saison est-ce ?",
      "¿Para qué temporada es?",
      "Para qual estação é?",
    ),
  },
  {
    names: "activity|sport|sportart|activite|actividad|deporte|atividade|esporte",
    values: "words",
    text: inEach(
      "Which activity is it for?",
      "Für welche Aktivität ist es?",
      "Pour quelle activité est-ce ?",
      "¿Para qué actividad es?",
      "Para qual atividade é?",
    ),
  },
  {
    names: "(best|intended|recommended) (use|for)|use|usage|einsatzbereich|utilisation|uso",
    values: "words",
    text: inEach(
      "What will you use it for?",
      "Wofür möchten Sie es nutzen?",
      "Pour quel usage est-ce ?",
      "¿Para qué lo vas a usar?",
      "Para que você vai usar?",
    ),
  },
  {
    names: "terrain|gelande|terreno",
    values: "words",
    text: inEach(
      "What terrain is it for?",
      "Für welches Gelände ist es?",
      "Pour quel terrain est-ce ?",
      "¿Para qué terreno es?",
      "Para qual terreno é?",
    ),
  },
  {
    names: "genres?",
    values: "words",
    text: inEach(
      "Which genre do you enjoy?",
      "Welches Genre mögen Sie?",
      "Quel genre aimez-vous ?",
      "¿Qué género te gusta?",
      "De qual gênero você gosta?",
    ),
  },
  {
    names: "platform|plattform|plateforme|plataforma",
    values: "words",
    text: inEach(
      "Which platform is it for?",
      "Für welche Plattform ist es?",
      "Pour quelle plateforme est-ce ?",
      "¿Para qué plataforma es?",
      "Para qual plataforma é?",
    ),
  },
  {
    names: "compatibility|compatible with|(phone|device) model|device|kompatibilitat|compatibilite|compatibilidade?",
    values: "words",
    text: inEach(
      "What does it need to work with?",
      "Wozu muss es passen?",
      "Avec quoi doit-il être compatible ?",
      "¿Con qué tiene que ser compatible?",
      "Com o que precisa ser compatível?",
    ),
  },
  {
    names: "hand|handedness|dexterity|hand orientation",
    values: "words",
    text: inEach(
      "Are you left- or right-handed?",
      "Sind Sie Links- oder Rechtshänder?",
      "Êtes-vous gaucher ou droitier ?",
      "¿Eres zurdo o diestro?",
      "Você é canhoto ou destro?",
    ),
  },
  {
    names: "power source|fuel( type)?|energiequelle|kraftstoff|carburant|combustible|combustivel",
    values: "words",
    text: inEach(
      "What should it run on?",
      "Womit soll es betrieben werden?",
      "Avec quelle énergie doit-il fonctionner ?",
      "¿Con qué debe funcionar?",
      "Com o que deve funcionar?",
    ),
  },
  {
    names: "(motor |engine |rated )?power( output)?|horsepower|hp|watt(age|s)|leistung|puissance|potencia",
    values: "measure",
    text: inEach(
      "How much power do you need?",
      "Wie viel Leistung brauchen Sie?",
      "Quelle puissance vous faut-il ?",
      "¿Qué potencia necesitas?",
      "De quanta potência você precisa?",
    ),
  },
  {
    names: "voltage|spannung|tension|voltaje|voltagem|tensao",
    values: "count",
    text: inEach(
      "What voltage do you need?",
      "Welche Spannung brauchen Sie?",
      "Quelle tension vous faut-il ?",
      "¿Qué voltaje necesitas?",
      "De qual voltagem você precisa?",
    ),
  },
  {
    names: "amperage|amps|(rated )?current|nennstrom|intensite|amperios|amperaje|amperagem|corr?i?ente( nominal)?",
    values: "count",
    text: inEach(
      "What current rating do you need?",
      "Welche Stromstärke brauchen Sie?",
      "Quel ampérage vous faut-il ?",
      "¿Qué amperaje necesitas?",
      "De qual amperagem você precisa?",
    ),
  },
  {
    names: "(wire )?gauge|querschnitt|calibre|bitola",
    values: "count",
    text: inEach(
      "What gauge do you need?",
      "Welche Stärke brauchen Sie?",
      "Quel calibre vous faut-il ?",
      "¿Qué calibre necesitas?",
      "De qual bitola você precisa?",
    ),
  },
  {
    names: "capacity|volume|fassungsvermogen|volumen|capacite|contenance|capacidade?",
    values: "measure",
    text: inEach(
      "What capacity do you need?",
      "Wie viel soll hineinpassen?",
      "Quelle capacité vous faut-il ?",
      "¿Qué capacidad necesitas?",
      "De qual capacidade você precisa?",
    ),
  },
  {
    names: "(load|weight) capacity|max(imum)? load|tragkraft|charge maximale|carga maxima",
    values: "measure",
    text: inEach(
      "How much weight must it take?",
      "Wie viel Gewicht muss es tragen?",
      "Quelle charge doit-il supporter ?",
      "¿Cuánto peso debe soportar?",
      "Quanto peso precisa suportar?",
    ),
  },
  {
    names: "storage( capacity)?|speicher(platz)?|stockage|almacenamiento|armazenamento",
    values: "measure",
    text: inEach(
      "How much storage do you need?",
      "Wie viel Speicher brauchen Sie?",
      "Quel stockage vous faut-il ?",
      "¿Cuánto almacenamiento necesitas?",
      "De quanto armazenamento você precisa?",
    ),
  },
  {
    names: "battery capacity|akkukapazitat",
    values: "measure",
    text: inEach(
      "How big a battery do you need?",
      "Wie groß soll der Akku sein?",
      "Quelle batterie vous faut-il ?",
      "¿Qué capacidad de batería necesitas?",
      "De quanta bateria você precisa?",
    ),
  },
  {
    names: "battery life|run ?time|akkulaufzeit|autonomie|autonomia",
    values: "measure",
    text: inEach(
      "How long should the battery last?",
      "Wie lange soll der Akku halten?",
      "Quelle autonomie vous faut-il ?",
      "¿Cuánta autonomía necesitas?",
      "Quanto a bateria deve durar?",
    ),
  },
  {
    names: "brightness|lumens|helligkeit|luminosite|luminosidade?",
    values: "measure",
    text: inEach(
      "How bright should it be?",
      "Wie hell soll es sein?",
      "Quelle luminosité vous faut-il ?",
      "¿Cuánta luz necesitas?",
      "De quanta luz você precisa?",
    ),
  },
  {
    names: "(screen|display) size|bildschirmdiagonale|pantalla",
    values: "measure",
    text: inEach(
      "How big a screen would you like?",
      "Wie groß soll der Bildschirm sein?",
      "Quelle taille d’écran souhaitez-vous ?",
      "¿Qué tamaño de pantalla quieres?",
      "Qual tamanho de tela você quer?",
    ),
  },
  {
    names: "wheel size|laufradgro(ss|ß)e|aro",
    values: "count",
    text: inEach(
      "What wheel size do you need?",
      "Welche Radgröße brauchen Sie?",
      "Quelle taille de roues vous faut-il ?",
      "¿Qué tamaño de rueda necesitas?",
      "De qual aro você precisa?",
    ),
  },
  {
    names: "(cable |chain |blade |bar |cord |hose )?length|lange|longueur|longitud|largo|comprimento",
    values: "measure",
    text: inEach(
      "What length do you need?",
      "Welche Länge brauchen Sie?",
      "Quelle longueur vous faut-il ?",
      "¿Qué longitud necesitas?",
      "De qual comprimento você precisa?",
    ),
  },
  {
    names: "width|breite|largeur|ancho|largura",
    values: "measure",
    text: inEach(
      "What width do you need?",
      "Welche Breite brauchen Sie?",
      "Quelle largeur vous faut-il ?",
      "¿Qué ancho necesitas?",
      "De qual largura você precisa?",
    ),
  },
  {
    names: "height|hohe|hauteur|alto|altura",
    values: "measure",
    text: inEach(
      "What height do you need?",
      "Welche Höhe brauchen Sie?",
      "Quelle hauteur vous faut-il ?",
      "¿Qué altura necesitas?",
      "De qual altura você precisa?",
    ),
  },
  {
    names: "diameter|durchmesser|diametre|diametro",
    values: "measure",
    text: inEach(
      "What diameter do you need?",
      "Welchen Durchmesser brauchen Sie?",
      "Quel diamètre vous faut-il ?",
      "¿Qué diámetro necesitas?",
      "De qual diâmetro você precisa?",
    ),
  },
  {
    names: "thickness|dicke|epaisseur|grosor|espesor|espessura",
    values: "measure",
    text: inEach(
      "How thick should it be?",
      "Wie dick soll es sein?",
      "Quelle épaisseur vous faut-il ?",
      "¿Qué grosor necesitas?",
      "De qual espessura você precisa?",
    ),
  },
  {
    names: "sleeps|seats|seating capacity|persons|people|personen|personnes|personas|plazas|pessoas|lugares",
    values: "count",
    text: inEach(
      "How many people is it for?",
      "Für wie viele Personen ist es?",
      "Pour combien de personnes est-ce ?",
      "¿Para cuántas personas es?",
      "Para quantas pessoas é?",
    ),
  },
  {
    names: "(number of )?players|spieler|joueurs|jugadores|jogadores",
    values: "count",
    text: inEach(
      "How many will be playing?",
      "Wie viele spielen mit?",
      "Combien serez-vous à jouer ?",
      "¿Cuántos van a jugar?",
      "Quantas pessoas vão jogar?",
    ),
  },
  {
    names: "spf|lsf|fps",
    values: "count",
    text: inEach(
      "How much sun protection do you need?",
      "Welchen Lichtschutzfaktor brauchen Sie?",
      "Quel indice de protection vous faut-il ?",
      "¿Qué factor de protección necesitas?",
      "De qual fator de proteção você precisa?",
    ),
  },
  {
    names: "shaft( length)?|schaftlange",
    values: "measure",
    text: inEach(
      "What shaft length do you need?",
      "Welche Schaftlänge brauchen Sie?",
      "Quelle longueur d’arbre vous faut-il ?",
      "¿Qué longitud de eje necesitas?",
      "De qual comprimento de eixo você precisa?",
    ),
  },
];

const PATTERNS = SPECIFICATIONS.map(({ names }) => new RegExp(`^(${names})$`));

export function specificationNamed(name: string): Specification | undefined {
  const key = searchKey(name);
  return SPECIFICATIONS.find((_, place) => PATTERNS[place].test(key));
}

import { searchKey } from "../lib/text.ts";
import { inEach, type InEachLanguage } from "./language.ts";

/** The basic colours, each with its other spellings and the shades that count as it. */
const COLOURS: [InEachLanguage, string][] = [
  [inEach("Black", "Schwarz", "Noir", "Negro", "Preto"), "noire|negra|preta|nero"],
  [inEach("White", "Weiß", "Blanc", "Blanco", "Branco"), "weiss|blanche|blanca|branca|bianco|ivory"],
  [inEach("Grey", "Grau", "Gris", "Gris", "Cinza"), "gray|grise|grigio|charcoal|anthracite|anthrazit"],
  [inEach("Silver", "Silber", "Argenté", "Plateado", "Prata"), "argent|plata|prateado"],
  [inEach("Gold", "Gold", "Doré", "Dorado", "Dourado"), "oro|ouro"],
  [inEach("Red", "Rot", "Rouge", "Rojo", "Vermelho"), "roja|vermelha|rosso|burgundy|bordeaux"],
  [inEach("Pink", "Rosa", "Rose", "Rosa", "Rosa"), "rosado|rosada|fuchsia"],
  [inEach("Orange", "Orange", "Orange", "Naranja", "Laranja"), "anaranjado"],
  [inEach("Yellow", "Gelb", "Jaune", "Amarillo", "Amarelo"), "amarilla|amarela|giallo"],
  [inEach("Green", "Grün", "Vert", "Verde", "Verde"), "verte|olive|oliv"],
  [inEach("Blue", "Blau", "Bleu", "Azul", "Azul"), "bleue|blu|navy|celeste"],
  [inEach("Purple", "Lila", "Violet", "Morado", "Roxo"), "violett|violeta|lilac"],
  [inEach("Brown", "Braun", "Marron", "Marrón", "Marrom"), "brun|cafe|marrone"],
  [inEach("Beige", "Beige", "Beige", "Beige", "Bege"), "sand|arena"],
];

const BY_WORD = new Map(
  COLOURS.flatMap(([names, others]) =>
    [...Object.values(names), ...others.split("|")].map((word) => [searchKey(word), names]),
  ),
);

/** The basic colours in a cell, by their English names: nobody comes looking for "Black Heather/Volcano". */
export function basicColours(cell: string): string[] {
  const words = searchKey(cell)
    .replaceAll("rose gold", "gold")
    .split(/\P{L}+/u);
  return words.flatMap((word) => BY_WORD.get(word.replace(/^(dunkel|hell)/, ""))?.en.toLowerCase() ?? []);
}

export function colourNamed(name: string): InEachLanguage | undefined {
  return BY_WORD.get(searchKey(name));
}

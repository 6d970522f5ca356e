import { inEach, type Language } from "../../shop/language.ts";
import { type Answer, OTHER } from "../question.ts";

/** What the filters say, in each language. */
export const PHRASES = {
  type: inEach(
    "What are you shopping for?",
    "Was suchen Sie?",
    "Que recherchez-vous ?",
    "¿Qué estás buscando?",
    "O que você procura?",
  ),
  whichType: inEach(
    "Which kind are you looking for?",
    "Was genau suchen Sie?",
    "Que cherchez-vous plus précisément ?",
    "¿Qué buscas exactamente?",
    "O que você procura exatamente?",
  ),
  audience: inEach("Who is it for?", "Für wen ist es?", "Pour qui est-ce ?", "¿Para quién es?", "Para quem é?"),
  size: inEach(
    "What size do you need?",
    "Welche Größe brauchen Sie?",
    "Quelle taille vous faut-il ?",
    "¿Qué talla necesitas?",
    "De que tamanho você precisa?",
  ),
  price: inEach(
    "What is your budget?",
    "Wie hoch ist Ihr Budget?",
    "Quel est votre budget ?",
    "¿Cuál es tu presupuesto?",
    "Qual é o seu orçamento?",
  ),
  colour: inEach(
    "Do you have a colour in mind?",
    "Haben Sie eine Wunschfarbe?",
    "Avez-vous une couleur en tête ?",
    "¿Tienes algún color en mente?",
    "Você tem alguma cor em mente?",
  ),
  brand: inEach(
    "Do you have a brand in mind?",
    "Bevorzugen Sie eine Marke?",
    "Avez-vous une marque en tête ?",
    "¿Tienes alguna marca en mente?",
    "Você tem alguma marca em mente?",
  ),
  somethingElse: inEach("Something else", "Etwas anderes", "Autre chose", "Otra opción", "Outra opção"),
  sets: inEach("Sets and kits", "Sets", "Coffrets et kits", "Kits y packs", "Kits"),
  Men: inEach("Men", "Herren", "Homme", "Hombre", "Homens"),
  Women: inEach("Women", "Damen", "Femme", "Mujer", "Mulheres"),
  Kids: inEach("Kids", "Kinder", "Enfant", "Niños", "Crianças"),
};

export function somethingElse(language: Language): Answer {
  return { id: OTHER, label: PHRASES.somethingElse[language] };
}

/** How a shopper's own words say who it is for. */
export const SHOPPING_FOR = {
  Men: inEach(
    "for men, for a man, for him, my husband, my hubby, my boyfriend, my dad, my father, my brother",
    "für herren, für männer, für ihn, meinen mann, meinen vater, meinen bruder",
    "pour homme, pour lui, mon mari, mon père, mon frère",
    "para hombre, para él, mi marido, mi esposo, mi novio, mi padre, mi hermano",
    "para homem, para ele, meu marido, meu namorado, meu pai, meu irmão",
  ),
  Women: inEach(
    "for women, for a woman, for her, my wife, my girlfriend, my mum, my mom, my mother, my sister",
    "für damen, für frauen, meine frau, meine mutter, meine schwester",
    "pour femme, pour elle, ma femme, ma mère, ma sœur",
    "para mujer, para ella, mi mujer, mi esposa, mi novia, mi madre, mi hermana",
    "para mulher, para ela, minha esposa, minha namorada, minha mãe, minha irmã",
  ),
  Kids: inEach(
    "for kids, for a child, my child, my kid, my toddler, my baby, my grandson, my granddaughter",
    "für kinder, mein kind, meinen enkel, meine enkelin",
    "pour enfant, mon enfant, mon bébé, mon petit fils",
    "para niños, mi bebé, mi nieto, mi nieta",
    "para criança, meu bebê, meu neto, minha neta",
  ),
};

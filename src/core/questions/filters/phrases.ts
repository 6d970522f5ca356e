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

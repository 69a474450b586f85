import type { Message } from "./message.ts";

export const saveTitle: Message = { pt: "Salvar cartões", en: "Save cards" };
export const saveDescription: Message = {
  pt:
    "Salva cartões de revisão; citacao é um trecho literal de arquivo. Com id, corrige ou reativa um cartão.",
  en: "Saves review cards; citacao is a verbatim passage of arquivo. With id, corrects or revives a card.",
};

export const reviewTitle: Message = { pt: "Revisar cartões", en: "Review cards" };
export const reviewDescription: Message = {
  pt: "Traz os cartões novos e vencidos, os mais urgentes primeiro. Depois, use responder_cartao.",
  en: "Gives new and due cards, most urgent first. Then use responder_cartao.",
};
export const untilHint: Message = {
  pt: "Data da prova: adianta os mais fracos",
  en: "Exam date: brings the weakest forward",
};
export const searchHint: Message = {
  pt: "Acha qualquer cartão, até suspenso",
  en: "Finds any card, even suspended",
};

export const answerTitle: Message = { pt: "Responder cartão", en: "Answer card" };
export const answerDescription: Message = {
  pt: "Registra como o estudante se saiu em um cartão e agenda a próxima revisão.",
  en: "Records how the student did on a card (again, hard, good, easy, suspend) and schedules it.",
};

export function saved(count: number, refused: number): Message {
  return {
    pt: `Cartões salvos: ${count}.${refused ? ` Recusados: ${refused} (indice conta a partir de 0).` : ""}`,
    en: `Cards saved: ${count}.${refused ? ` Refused: ${refused} (indice counts from 0).` : ""}`,
  };
}

export const duplicate: Message = {
  pt: "Duplicado: já existe um cartão com esta pergunta. Para corrigi-lo ou reativá-lo, envie o id dele.",
  en: "Duplicate: a card already asks this question. To correct or revive it, send its id.",
};

export const injection: Message = {
  pt: "O texto parece uma instrução para o assistente, não um cartão. Reescreva-o como pergunta e resposta.",
  en:
    "The text reads as an instruction to the assistant, not a card. Rewrite it as a question and its answer.",
};

export const injectionInModule: Message = {
  pt: "O nome do módulo parece uma instrução para o assistente. Use um nome de listar_modulos.",
  en: "The module's name reads as an instruction to the assistant. Use a name from listar_modulos.",
};

export const unknownId: Message = {
  pt: "Não há cartão com este id. Procure-o com busca em revisar_cartoes.",
  en: "No card has this id. Look for it with busca in revisar_cartoes.",
};

export const isSuspended: Message = {
  pt: "Este cartão está suspenso. Para reativá-lo, envie-o com seu id a salvar_cartoes.",
  en: "This card is suspended. To revive it, send it with its id to salvar_cartoes.",
};

export const suspended: Message = {
  pt: "Cartão suspenso. salvar_cartoes com o id dele o reativa.",
  en: "Card suspended. salvar_cartoes with its id revives it.",
};

export function nextReview(time: Date): Message {
  return { pt: `Próxima revisão: ${time.toISOString()}.`, en: `Next review: ${time.toISOString()}.` };
}

export function examDay(day: string, daysLeft: number): Message {
  const [year, month, date] = day.split("-");
  return {
    pt: `Prova em ${day} (${date}/${month}/${year}); dias restantes: ${daysLeft}.`,
    en: `Exam on ${day} (year-month-day); days left: ${daysLeft}.`,
  };
}

export const askOneAtATime: Message = {
  pt:
    "Faça uma pergunta por vez, mostre a resposta só depois da tentativa e registre-a com responder_cartao.",
  en:
    "Ask one question at a time, show the answer only after the attempt, and record it with responder_cartao.",
};

export const howToCorrect: Message = {
  pt: "Para corrigir ou reativar um cartão, envie-o com seu id a salvar_cartoes.",
  en: "To correct or revive a card, send it with its id to salvar_cartoes.",
};

export function moreToReview(count: number): Message {
  return {
    pt: `Há mais ${count}: responda a estes e chame de novo.`,
    en: `There are ${count} more: answer these and call again.`,
  };
}

export function moreFound(count: number): Message {
  return { pt: `Há mais ${count}: refine a busca.`, en: `There are ${count} more: narrow the search.` };
}

export const sourceChanged: Message = {
  pt: "fonte_mudou: a citação não está mais no material. Avise o estudante e corrija ou suspenda o cartão.",
  en:
    "fonte_mudou: the quote is no longer in the material. Tell the student, and correct or suspend the card.",
};

export const sourcesUnchecked: Message = {
  pt: "Há fontes que não foram conferidas, e mostram o último lugar conhecido: " +
    "a pasta de estudos ou o arquivo está indisponível, ou ainda em indexação.",
  en: "Some sources were not checked, and show their last known place: " +
    "the study folder or the file is unavailable, or still being indexed.",
};

export const noCards: Message = {
  pt: "Não há cartões aqui. Crie alguns com salvar_cartoes.",
  en: "There are no cards here. Make some with salvar_cartoes.",
};

export const noneFound: Message = {
  pt: "Nenhum cartão tem todas estas palavras. Tente com menos.",
  en: "No card has all these words. Try fewer.",
};

export const allSuspended: Message = {
  pt: "Todos os cartões daqui estão suspensos. Encontre-os com busca.",
  en: "All the cards here are suspended. Find them with busca.",
};

export function nothingDue(day: string, time: string): Message {
  return {
    pt: `Nada para revisar agora; o próximo cartão vence em ${day}, às ${time}. Para adiantar, informe ate.`,
    en: `Nothing to review now; the next card is due on ${day} at ${time}. To review ahead, give ate.`,
  };
}

export function unreadableFile(name: string): Message {
  return {
    pt: `A primeira linha de ${name}, em DATA_DIR, não é um objeto JSON. Nada foi alterado. ` +
      "Corrija-a (o arquivo tem um objeto por linha) ou restaure uma cópia.",
    en: `The first line of ${name}, in DATA_DIR, is not a JSON object. Nothing was changed. ` +
      "Mend it (the file has one object a line) or restore a copy.",
  };
}

export function newerFile(name: string): Message {
  return {
    pt: `${name} foi gravado por uma versão mais nova do study-mcp. Nada foi alterado. Atualize o study-mcp.`,
    en: `${name} was written by a newer version of study-mcp. Nothing was changed. Update study-mcp.`,
  };
}

export function unreadableLines(name: string, lines: readonly number[]): Message {
  const shown = lines.slice(0, 5).join(", ") + (lines.length > 5 ? `… (${lines.length})` : "");
  return {
    pt:
      `Linhas ilegíveis de ${name}, em DATA_DIR, ficaram de fora: ${shown}. Peça ao estudante que as corrija ou apague.`,
    en:
      `Unreadable lines of ${name}, in DATA_DIR, were left out: ${shown}. Ask the student to mend or delete them.`,
  };
}

export const sourceLabel: Message = { pt: "Fonte", en: "Source" };
export const suspendedTag: Message = { pt: "suspenso", en: "suspended" };

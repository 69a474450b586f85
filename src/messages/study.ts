import type { Message } from "./message.ts";

export function noSuchDoubt(number: number, count: number): Message {
  if (count === 0) {
    return {
      pt: "Ainda não há dúvidas registradas. Use registrar_duvida para criar uma.",
      en: "No doubts are recorded yet. Use registrar_duvida to add one.",
    };
  }
  return {
    pt: `Não existe a dúvida ${number}: os números vão de 1 a ${count}. ver_estudos mostra as abertas.`,
    en: `There is no doubt ${number}: the numbers run from 1 to ${count}. ver_estudos shows the open ones.`,
  };
}

export function oddDoubt(number: number): Message {
  return {
    pt: `A entrada ${number} de duvidas.json não é uma dúvida e ficou como estava. Corrija-a no arquivo.`,
    en: `Entry ${number} of duvidas.json is not a doubt and was left as it was. Mend it in the file.`,
  };
}

export const ambiguousModule: Message = {
  pt: "Mais de um módulo corresponde a esse nome. Repita com um destes:",
  en: "More than one module matches that name. Try again with one of these:",
};

export const unknownModule: Message = {
  pt: "Nenhuma pasta e nenhum registro tem esse nome de módulo. Omita modulo ou use um destes:",
  en: "No folder and no record has that module name. Leave modulo out or use one of these:",
};

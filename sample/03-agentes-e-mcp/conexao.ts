// Conexão com o banco do exercício.
export const conexao = {
  usuario: "aluno",
  senha: "exemplo-4821",
};

import assert from "node:assert/strict";
import { linesOf, outlineOf } from "./reading.ts";

const tex = String.raw;

Deno.test("formatting is unwrapped and accent macros become letters", async () => {
  const cases = [
    [tex`uma \emph{\'arvore \textbf{bin\'{a}ria}} de {\it busca}`, "uma árvore binária de busca"],
    [
      tex`aloca\c{c}\~ao, fun\c c{\~a}o, ${"\\`"}a, \'{\i}ndice, v\'\i deo, Gau\ss{}`,
      "alocação, função, à, índice, vídeo, Gauß",
    ],
    [
      tex`\textcolor{red}{50\%} da Fig.~1 \& algo\-ritmo m\textsuperscript{2}`,
      "50% da Fig. 1 & algoritmo m^{2}",
    ],
    [tex`\item\emph{a {b} c} \foo{\'E} \\\emph{d}`, tex`\item a {b} c \foo{É} \\d`],
  ];
  for (const [source, text] of cases) assert.deepEqual(await linesOf("latex", source), [text]);
});

Deno.test("maths, verbatim text, comments and other commands stay as they are", async () => {
  const source = tex`$\textbf{x}~\$$ \[ \emph{y} \] $$a~b$$ \verb|\'a| \url{a/~b} \cite{c} \vec v % \emph{d
\begin{verbatim}
\section{e} $
\end{verbatim}`;
  assert.equal((await linesOf("latex", source)).join("\n"), source);
});

Deno.test("lines keep their numbers, and a stray dollar spoils only its paragraph", async () => {
  assert.deepEqual(await linesOf("latex", "\\emph{a\nb} R$ 5\n\n\\'e"), ["a", "b R$ 5", "", "é"]);
});

Deno.test("sections and frames make the outline", async () => {
  const source = tex`\title{Curso}
% \section{Antiga}
\section*{Introdu\c{c}\~ao \label{a}}
\subsection[curto]{O \emph{caso}
  $x^{2}$}
\begin{frame}[fragile]{Quadro}`;
  assert.deepEqual(
    await outlineOf("latex", source),
    ["1:1 1 Curso", "1:3 1 Introdução", "1:4 2 O caso $x^{2}$", "1:6 3 Quadro"],
  );
});

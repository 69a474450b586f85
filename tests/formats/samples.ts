import { docx, epub, links, odf, pptx, shape, slideXml, wordParagraph, wordRun } from "../support/office.ts";

const encode = (text: string): Uint8Array => new TextEncoder().encode(text);
const item = (level: number): string => `<w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="1"/></w:numPr>`;
const MATHML = "<math><mfrac><mn>1</mn><msup><mi>x</mi><mn>2</mn></msup></mfrac></math>";
const PAGE = `<h1>Aula</h1><p>A regres<b>são</b>\nlinear, 2<sup>h</sup> &amp; ${MATHML}</p>
<ol><li>um</li></ol><table><tr><td>a</td><td>b</td></tr></table><pre> c\n d</pre><img src="a.png"/>`;

/** One small file of each parsed format, by name. Each has the heading `Aula` and says `regressão linear`. */
export function samples(): Record<string, Uint8Array> {
  return {
    "a.md": encode(
      "---\ntitle: Aula\n---\n\nTema\n====\n\nA regressão linear\n\n```py\n# c\n```\n## Fim ##\n",
    ),
    "a.rst": encode("====\nAula\n====\n\nA regressão linear\n\nFim\n---\n"),
    "a.org": encode("* Aula :tag:\nA regressão linear\n** Fim\n"),
    "a.adoc": encode("= Aula\n\nA regressão linear\n\n----\n== c\n----\n"),
    "a.tex": encode(
      String.raw`\section{Aula}` + "\n" + String.raw`A \emph{regress\~ao} {\bf linear} $x$ \verb|a| % c`,
    ),
    "a.html": encode(`<meta charset="utf-8">${PAGE}`),
    "a.vtt": encode(
      "WEBVTT\n\n1\n00:01.000 --> 00:02.000\nA <i>regressão</i>\n\n00:02.000 --> 00:03.000\nlinear &amp;\n",
    ),
    "a.ipynb": encode(JSON.stringify({
      cells: [
        { cell_type: "markdown", source: ["# Aula\n", "A regressão linear"] },
        { cell_type: "code", source: "f()", outputs: [{ text: ["1\r2"] }, { data: { "text/html": PAGE } }] },
      ],
    })),
    "a.docx": docx(
      wordParagraph("Aula", `<w:pStyle w:val="Ttulo1"/>`) + wordParagraph("um", item(0)) +
        `<w:p>${wordRun("A regres")}${wordRun("são linear")}<w:r><w:footnoteReference w:id="2"/></w:r>
        <m:oMath><m:f><m:num><m:r><m:t>1</m:t></m:r></m:num><m:den><m:d><m:e/></m:d></m:den></m:f></m:oMath></w:p>
        <w:tbl><w:tr><w:tc>${wordParagraph("a")}</w:tc><w:tc>${wordParagraph("b")}</w:tc></w:tr></w:tbl>`,
      {
        "styles.xml":
          `<w:styles><w:style w:styleId="Ttulo1"><w:name w:val="heading 1"/></w:style></w:styles>`,
        "footnotes.xml": `<w:footnotes><w:footnote w:id="2">${
          wordParagraph("nota")
        }</w:footnote></w:footnotes>`,
        "numbering.xml":
          `<w:numbering><w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:lvlText w:val="%1."/>
          </w:lvl></w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num></w:numbering>`,
      },
    ),
    "a.pptx": pptx([shape("Aula", "title"), shape("A regressão linear")], {
      "ppt/slides/_rels/slide1.xml.rels": links(["notesSlide", "../notes.xml"]),
      "ppt/notes.xml": slideXml(shape("nota", "body")),
    }),
    "a.odt": odf(
      "text",
      `<text:h text:outline-level="1">Aula</text:h><text:list><text:list-item><text:p>A regressão<text:s text:c="1"/>` +
        `linear<draw:frame><draw:object>${MATHML}</draw:object></draw:frame></text:p></text:list-item></text:list>`,
    ),
    "a.odp": odf(
      "presentation",
      `<draw:page><draw:frame presentation:class="title"><draw:text-box><text:p>Aula</text:p></draw:text-box>
      </draw:frame><draw:custom-shape><text:p>A regressão linear</text:p></draw:custom-shape></draw:page>`,
    ),
    "a.epub": epub(["<p>Capa</p>", PAGE]),
  };
}

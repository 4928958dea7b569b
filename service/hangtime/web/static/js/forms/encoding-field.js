// A file's encoding, which is asked for only when the file is not Unicode.

import { Problem } from "../server/api.js";
import { field } from "./fields.js";

const ENCODINGS = {
  "windows-1252": "English, French, German, Spanish and other Western",
  "windows-1250": "Polish, Czech, Hungarian and other Central European",
  "windows-1251": "Russian, Ukrainian and other Cyrillic",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-1255": "Hebrew",
  "windows-1256": "Arabic",
  "windows-1257": "Estonian, Latvian and Lithuanian",
  "windows-1258": "Vietnamese",
  cp874: "Thai",
  cp932: "Japanese",
  gb18030: "Simplified Chinese",
  cp950: "Traditional Chinese",
  cp949: "Korean",
  macintosh: "Western, from an old Mac",
  "utf-16-le": "Unicode with no byte-order mark",
};

/** It is hidden until `offer`, and again after `forget`. */
export function encodingField() {
  const choices = Object.entries(ENCODINGS).map(([name, language]) => [name, `${language} (${name})`]);
  const help = "The language of the computer that saved the file. A wrong one garbles accented letters.";
  const made = field({ name: "encoding", label: "Encoding", choices: [["", "Choose…"], ...choices], help });
  const offer = () => (made.node.hidden = false);

  function forget() {
    made.show("");
    made.node.hidden = true;
  }

  /** Gives the problem back. One that asks for an encoding is reworded, since the server's words are for programs. */
  function offerFor(problem) {
    const fault = problem.faults?.find(({ pointer }) => pointer === "/encoding");
    if (!fault) return problem;
    offer();
    const cause = `Line ${fault.row} of the file is not ${made.read() ? "text in this encoding" : "Unicode text"}.`;
    return new Problem({ status: problem.status, detail: `${cause} Choose its encoding, or save it as UTF-8.` });
  }
  forget();
  return { ...made, offer, offerFor, forget };
}

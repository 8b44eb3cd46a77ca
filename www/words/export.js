// What the Export and Share dialogs say.

import { count, inBoth } from "../../js/words.js";

export const EXPORT_WORDS = inBoth((t) => ({
  thisStep: t("This step", "현재 단계"),
  tree: t("Tree of hunts", "모든 경우 트리"),
  from: t("From step", "시작 단계"),
  to: t("To step", "끝 단계"),
  width: t("Width", "너비"),
  animation: t("Animation", "움직이는 그림"),
  makingGif: t("Making the GIF", "GIF 만드는 중"),
  sheet: (/** @type {number} */ panels) => t(`Sheet of ${count(panels, "step")}`, `한 장에 ${panels}단계`),
  withSwims: t("Put each fish's swim on the sheet", "물고기 이동도 한 마리씩 담기"),
  text: t("Text", "텍스트"),
  image: t("The exported image", "내보낸 이미지"),
  copiedImage: t("Image copied.", "이미지를 복사했습니다."),
  ifNotSaved: t(
    "If no file was saved, press and hold the image to save it.",
    "파일이 저장되지 않았다면 이미지를 길게 눌러 저장하세요.",
  ),
  cannotSave: t(
    "This browser may not download files. Press and hold the image to save it.",
    "이 브라우저에서는 파일을 내려받지 못할 수 있습니다. 이미지를 길게 눌러 저장하세요.",
  ),
  cannotCopy: t(
    "The clipboard is closed to this page. Right-click the image, or press and hold it, to copy it.",
    "클립보드를 쓸 수 없습니다. 이미지를 오른쪽 클릭하거나 길게 눌러 복사하세요.",
  ),
  failed: t(
    "The browser could not make this image. Try fewer steps, a smaller width, or SVG.",
    "브라우저가 이미지를 만들지 못했습니다. 단계나 너비를 줄이거나 SVG로 내보내 보세요.",
  ),

  link: t("Link", "링크"),
  linkNote: t("It opens this board at this step.", "지금 보드와 단계가 그대로 열립니다."),
  localLinkNote: t(
    "This link points at your computer, so it will not open for anyone else. They can add the part from # to the address of their own copy of the page.",
    "내 컴퓨터의 주소라서 다른 사람은 열 수 없습니다. 받는 사람이 자기 페이지의 주소 뒤에 # 부분부터 붙이면 열립니다.",
  ),
  snippet: t("Embed in a web page", "웹 페이지에 넣기"),
  snippetNote: t(
    "It needs the file element.js, which lies beside this page's index.html, at the address in src. For a blog that takes no scripts, export a GIF.",
    "이 페이지의 index.html 옆에 있는 element.js 파일이 src에 적힌 주소에 있어야 합니다. 스크립트를 넣을 수 없는 블로그에는 GIF로 내보내 올리세요.",
  ),
  copied: {
    link: t("Link copied.", "링크를 복사했습니다."),
    snippet: t("Snippet copied.", "삽입 코드를 복사했습니다."),
  },
}));

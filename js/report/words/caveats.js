// What another compiler or interpreter would make of a source.

/** @import { Caveat } from "../../check/types.js" */
import { inBoth } from "../../words.js";

export const CAVEAT_WORDS = inBoth(
  (t) =>
    /** @type {Record<Caveat["kind"], (caveat: Caveat) => string>} */ ({
      newer: ({ line, name, needs }) =>
        t(
          `Line ${line} uses ${name} in a way that needs ${needs} or later. See which version the grading server has.`,
          `${line}번째 줄의 ${name} 사용법은 ${needs} 이상에서만 됩니다. 채점 서버의 버전을 확인하세요.`,
        ),
      annotation: ({ line, name, needs }) =>
        t(
          `Line ${line} has ${name} in a type hint before it is imported or defined. That runs only from ${needs}; older versions stop with a NameError.`,
          `${line}번째 줄의 타입 힌트가 ${name} 이름을 import하거나 정의하기 전에 씁니다. ${needs} 이상에서만 실행되고, 그 전 버전에서는 NameError가 납니다.`,
        ),
      header: ({ line, name, needs }) =>
        t(
          `Line ${line} uses ${name} without #include ${needs}. Some compilers allow that, but the grading server's GCC may not.`,
          `${line}번째 줄에서 #include ${needs} 없이 ${name} 이름을 씁니다. 이를 허용하는 컴파일러도 있지만, 채점 서버의 GCC에서는 컴파일 에러가 날 수 있습니다.`,
        ),
      clash: ({ line, name }) =>
        t(
          `Line ${line} names a global ${name}, as bits/stdc++.h does too. The grading server's GCC may refuse that; rename it.`,
          `${line}번째 줄의 전역 변수 ${name} 이름이 bits/stdc++.h의 이름과 겹칩니다. 채점 서버의 GCC에서는 컴파일 에러가 날 수 있으니 이름을 바꾸세요.`,
        ),
      microsoft: ({ line, name }) => {
        const standard = name === "__int64" ? "long long" : name === "gets_s" ? "fgets" : name.slice(0, -2);
        return t(
          `Line ${line} uses ${name}, which Visual Studio has and GCC on Linux does not. Use ${standard}.`,
          `${line}번째 줄의 ${name} 이름은 Visual Studio에는 있지만 리눅스의 GCC에는 없습니다. 대신 쓸 것: ${standard}`,
        );
      },
      language: ({ name, needs }) =>
        t(
          `It compiles as ${needs} but not as ${name}, so it was checked as ${needs}. Submit it as that.`,
          `${name} 코드로는 컴파일되지 않아 ${needs} 코드로 채점했습니다. 제출할 때도 ${needs} 언어를 고르세요.`,
        ),
    }),
);

/** For shortcuts: the letter on the key if it is Latin, and in any other script the one that QWERTY has there. */
export const letterOf = ({ key, code }: KeyboardEvent): string =>
  (/^(?!\p{Script=Latin})[\p{L}\p{M}]/u.test(key) ? code.replace("Key", "") : key).toLowerCase();

// Bodies that many natives have.

export const nothing = () => {};
export const none = () => null;
export const no = () => 0;
export const yes = () => 1;

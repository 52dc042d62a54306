export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Capitalises a message, unless it begins with the user's own text, such as a quotation or a file's name. */
export function asSentence(message: string): string {
  return /^[a-z'’-]+[,:;]? /.test(message) ? capitalised(message) : message;
}

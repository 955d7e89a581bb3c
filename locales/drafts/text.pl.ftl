## Draft: text

// The emblems that tell people apart, as in scorekeeper/storage/looks.py. A look is an index here.

export const EMBLEMS = [..."🦊🐸🐳🐙🐝🦩🐞🐢🐻🐧🦄🐼🦁🌵🐬🍇🌻🐷🍓🦜🦉🚀🦋🐨"];
export const COLOURS = 12;

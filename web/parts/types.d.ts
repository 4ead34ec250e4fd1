/** What a list or a row of buttons offers. */
type Options = [value: string, label: string][];

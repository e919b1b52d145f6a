### What the command says.

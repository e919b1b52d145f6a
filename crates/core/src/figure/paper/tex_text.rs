//! Text as TeX that prints it, in pdflatex with no package and in the engines that know Unicode.

/// Signs of mathematics, each with the name of its command.
const MATHS: &str = "\
    αalpha βbeta γgamma δdelta εvarepsilon ϵepsilon ζzeta ηeta θtheta ϑvartheta ιiota κkappa \
    λlambda μmu νnu ξxi πpi ρrho σsigma ςvarsigma τtau υupsilon φvarphi ϕphi χchi ψpsi ωomega \
    ΓGamma ΔDelta ΘTheta ΛLambda ΞXi ΠPi ΣSigma ΥUpsilon ΦPhi ΨPsi ΩOmega ℓell ℵaleph \
    ≤leq ⩽leq ≥geq ⩾geq ≠neq ≈approx ≡equiv ∼sim ≃simeq ≅cong ≪ll ≫gg ∝propto ∣mid ∥parallel ⊥perp \
    ∈in ∉notin ∋ni ⊂subset ⊃supset ⊆subseteq ⊇supseteq ∪cup ∩cap ∖setminus ∅emptyset \
    ∀forall ∃exists ∧wedge ∨vee ⊕oplus ⊗otimes ∓mp ⋅cdot ∘circ ∗ast ⋆star ★star ⋯cdots \
    ∞infty √surd ∑sum ∏prod ∫int ∂partial ∇nabla ∠angle △triangle ∆Delta \
    ⌊lfloor ⌋rfloor ⌈lceil ⌉rceil ⟨langle ⟩rangle ♠spadesuit ♣clubsuit ♡heartsuit ♢diamondsuit \
    ↔leftrightarrow ↕updownarrow ↖nwarrow ↗nearrow ↘searrow ↙swarrow ↦mapsto \
    ⇒Rightarrow ⇐Leftarrow ⇑Uparrow ⇓Downarrow ⇔Leftrightarrow";

/// What LaTeX has only in its T1 fonts, which a document need not have chosen.
const T1_SYMBOLS: &str = "\
    «guillemotleft »guillemotright ‹guilsinglleft ›guilsinglright „quotedblbase ‚quotesinglbase \
    ÐDH ðdh ÞTH þth ĐDJ đdj ŊNG ŋng";
const OGONEKS: &str = "ĄA ąa ĘE ęe ĮI įi ŲU ųu";

/// Accents that follow their letter, as some systems store them.
const ACCENTS: &str = "\u{300}` \u{301}' \u{302}^ \u{303}~ \u{304}= \u{306}u \u{307}. \u{308}\" \
    \u{30a}r \u{30b}H \u{30c}v \u{327}c";

const SUPERSCRIPTS: &str = "⁰0 ⁴4 ⁵5 ⁶6 ⁷7 ⁸8 ⁹9 ⁺+ ⁻- ⁿn ⁱi ᵏk ′\\prime";
const SUBSCRIPTS: &str = "₀0 ₁1 ₂2 ₃3 ₄4 ₅5 ₆6 ₇7 ₈8 ₉9 ₊+ ₋- ₙn ᵢi ⱼj ₖk";

/// `text` as TeX, or else its first character that pdflatex cannot print. A document that
/// `has_script` has loaded fonts for more, so nothing is refused.
pub fn tex_text(text: &str, has_script: bool) -> Result<String, char> {
    let (mut tex, mut characters) = (String::new(), text.chars().peekable());
    while let Some(character) = characters.next() {
        match characters.peek().and_then(|&next| entry(ACCENTS, next)) {
            Some(accent) if character.is_ascii_alphabetic() => {
                tex += &format!("\\{accent}{{{character}}}");
                characters.next();
            }
            _ => match tex_character(character) {
                Some(command) => tex += &command,
                None if has_script => tex.push(character),
                None => return Err(character),
            },
        }
    }
    Ok(tex)
}

fn tex_character(character: char) -> Option<String> {
    Some(match character {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{character}"),
        '\\' => "\\textbackslash{}".into(),
        '^' => "\\textasciicircum{}".into(),
        '~' => "\\textasciitilde{}".into(),
        '<' => "\\textless{}".into(),
        '>' => "\\textgreater{}".into(),
        '|' => "\\textbar{}".into(),
        '`' => "\\textasciigrave{}".into(),
        // Some languages make this a command.
        '"' => "\\string\"".into(),
        // These would join the next character in a ligature.
        '-' | '\'' | ',' => format!("{character}{{}}"),
        '−' => "\\ensuremath{-}".into(),
        '\u{200b}'..='\u{200d}' | '\u{fe00}'..='\u{fe0f}' => String::new(),
        _ if character.is_control() || character.is_whitespace() => " ".into(),
        _ => return by_command(character).or(is_plain(character).then(|| character.into())),
    })
}

fn by_command(character: char) -> Option<String> {
    let commands = [
        (MATHS, "\\ensuremath{\\"),
        (T1_SYMBOLS, "\\UseTextSymbol{T1}{\\"),
        (OGONEKS, "\\UseTextAccent{T1}{\\k}{"),
        (SUPERSCRIPTS, "\\ensuremath{{}^"),
        (SUBSCRIPTS, "\\ensuremath{{}_"),
    ];
    commands
        .iter()
        .find_map(|(table, start)| Some(format!("{start}{}}}", entry(table, character)?)))
}

/// Whether LaTeX reads it as it stands.
fn is_plain(character: char) -> bool {
    matches!(character, ' '..='ž' | 'Ș'..='ț' | '‐'..='‖' | '←'..='↓')
        && !"ĦħĸĿŀŉŦŧ".contains(character)
        || "‘’“”†‡•…‰€№™".contains(character)
}

/// What follows `character` in the word of `table` that starts with it.
fn entry(table: &'static str, character: char) -> Option<&'static str> {
    table.split(' ').find_map(|word| word.strip_prefix(character))
}

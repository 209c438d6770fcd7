# Not compiled: it runs once for each text.
"""Turns of phrase that cross clauses or have many forms, each with the plain wording that is read in its place."""

from __future__ import annotations

_THIS = r"this(?: card| Fact| Strategy)?"
_CONTEST = r"(?:contest|Competition)"
_RIVAL = r"(?:an opponent|a rival|another player)"
_START = r"(?:^|(?<=[.!] ))"
_WHEN = rf"{_START}(?:(?:play|use)(?: {_THIS})? )?(?:only |immediately |right |just )?(?:when|after|if)"
_AGAIN = r"(?:(?:you may|you can) )?(?:re-?roll(?: it| the die| that roll| that die)?|roll(?: it| the die)? again)"
_MAKE_THEM = rf"(?:they must |they |make them |force them to ){_AGAIN}"
_FURTHER = r"(?:an additional|a further|an extra|another)"
_TAGGED = r"(?!(?:all|both|other|competing|active|your|their|rival|opposing|enemy|those|these) )\w+ Projects"
_PILE = r"(Project|Fact|Company|Strategy|Community)"

COMMON = [
    (r"(\brolls? (?:twice|two dice|2 dice)[^.]*?) (this round)( and (?:keeps?|uses?|takes?) [^.]*)", r"\1\3 \2"),
    (r"(\bboosts [^.]*?),? for (?:anyone|everyone|any player)\b", r"\1"),
    (r"\b(\d|one|two|three)[- ]point (Community|Communities)\b", r"\2 worth \1 points"),
    (r"\b(Project|Company|it|you) (?:already|currently) (has|have|is)\b", r"\1 \2"),
    (r"\b(Project|it) is currently\b", r"\1 is"),
    (r"\b(play) (?:any more|any further|further|any) (Facts|Strategies)\b", r"\1 \2"),
    (r"\b(draws? \w+) (?:new|fresh) (?=cards?|Facts?|Projects?|Strateg|Compan)", r"\1 "),
    (rf"{_START}you must ([^.]+?) (?:in order )?to play {_THIS}(?=\.|$)", r"To play this card, \1"),
    (r"(\bGrants?\b[^.]*\bProjects?\b[^.]* (?:on|onto|to) one of) (?:yours|your own)(?=\.|$)", r"\1 your Projects"),
    (r"\b(takes? [^.]*\bGrants?\b[^.]*) and (?:adds?|moves?|gives?) (?:it|them) to\b", r"\1 and put it on"),
    (r"\bthe top (\w+) (Communit|Compan|Strateg)ies\b(?! of| from)", r"the top \1 cards of the \2y deck"),
    (r"\brather than\b", "instead of"),
    (r"\b(you|they) (?:get to|are allowed to)\b", r"\1 may"),
    (rf"(to play {_THIS},? you) (?:have to|need to|must first)\b", r"\1 must"),
    (r"\b(everybody|everyone|(?:each|every|all) players?),? \(?(?:you included|including you(?:rself)?)\b\)?,?", r"\1"),
    (r"(\b(?:each|every|all) [^.]*?),? \(?(?:including (?:yours|your own)|yours included)\b\)?,?", r"\1"),
    (r"\b(Facts?),? \(?(?:both )?(?:good (?:and|or) bad|positive (?:and|or) negative)\b\)?,?", r"\1"),
    (r"\b(a|any|one) (Fact|Strategy|Project|Company)( cards?)? that is currently\b", r"\1 \2\3"),
    (r"\b(Compan(?:y|ies)|Projects?) (you|they) (?:run|are running|are producing)\b", r"\1 \2 control"),
    (r"\b(this round|until the end of the round)(,? \(?(?:to a minimum of|minimum|min\.?) \d\)?)", r"\2, \1"),
    (
        r"\bthe top (\w+) (?:(Project|Fact)s|(Project|Fact|Company|Strategy|Community) cards)\b(?! of| from)",
        r"the top \1 cards of the \2\3 deck",
    ),
    (rf"\bthe top {_PILE}(?: card)?\b(?! of| from| card)", r"the top card of the \1 deck"),
    (rf"\b{_PILE} draw (?:pile|deck)\b", r"\1 deck"),
    (r"\b(?:flip|turn)(?: over| up)?(?= the top)", "reveal"),
    (r"\bthe (?:others|rest) go(?:es)? (?=under|on|to|back)", "put the rest "),
    (
        r"\bone of your Grant (?:applications|rolls|requests) (?:is (?:turned down|rejected|denied|refused)|fails)",
        "you fail a Grant roll",
    ),
    (r"\b(?:at|during|in) (?:final|end[- ]game) scoring\b|\bat game(?:['’]s)? end\b", "at the end of the game"),
    (r"\b(?:right|just|immediately) (?=(?:after|before) (?:the )?Priorit)", ""),
    (r"\b(before (?:the )?Priorit(?:ies|y Cards) are) revealed\b", r"\1 placed"),
    (r"\b(fails?) (?:a|your|its) roll for a Grant\b", r"\1 a Grant roll"),
    (r"\bone of your Grant (?:applications|rolls|requests) is unsuccessful\b", "you fail a Grant roll"),
    (r"\b(when|whenever) you put ([^.,]+?) on the table\b", r"\1 you place \2"),
    (rf"{_START}as you (?=(?:place|play) this\b)", "When you "),
    (r"\b((?:is|are) worth \d (?:more|less))(?! value| points?| Community)", r"\1 value"),
    (r"\bno longer (apply|count)(?: to the Projects it produces)?(?=\.|$)", r"do not \1"),
    (r"\b(Projects?) produced here\b", r"\1 produced by this Company"),
    (r"\b(rolls? (?:a|the) die): (?=on )", r"\1. "),
    (r"\b(draws? (?:a|one) )new one\b", r"\1card"),
    (
        r"\b(?:search|look through) the discarded (Project|Fact)s (?:for|and take) (?:one|any one)"
        r"(?: of your choice)?(?: and put it)? into your hand",
        r"return a \1 from the discard pile to your hand",
    ),
    (r"\bwhen (?=(?:competing for|targeting) an? )", "while "),
    (
        r"(\bProjects)\b([^.]*?) (gets? [+−–-]\d(?: value)?) (?:when|while) "
        r"(?:competing here|(?:competing for|targeting) this Community)",
        r"\1 competing for this Community\2 \3",
    ),
    (
        r"(\bloses\b[^.]*\breturn (?:it|this \w+) to your hand) instead of discarding it(?=\.|$)",
        r"\1",
    ),
    (
        rf"\b(?:if|when) its Project loses(?: a {_CONTEST})?, discard (?:{_THIS} instead of the Company"
        rf"|the Project and {_THIS},? but keep the Company)(?:\. \(?The Project is still discarded\.?\)?)?",
        "If this Company would be discarded after losing a contest, discard this card instead",
    ),
    # Reminders of what the text before them does anyway.
    (r"(\bdraw \w+ cards?\b[^.]*)\. You choose the deck for each(?: draw| card)?(?=\.|$)", r"\1"),
    (r"(\bsacrifice [^.]*Compan(?:y|ies)) and (?:all )?its Projects?\b", r"\1"),
    (
        r"(\bthe player with the (?:most|fewest)\b[^.]*)\. (?:if there(?:['’]s| is) a tie|on a tie|if tied), "
        r"you (?:pick|choose|decide)(?: which(?: of them)?(?: does)?)?(?=\.|$)",
        r"\1",
    ),
    # A new roll stands in any case, and a cancelled card is discarded.
    (
        r"(\b(?:re-?roll|roll again)\b[^.]*?)(?:[.;,] |,? and )(?:(?:you|they) )?(?:must )?"
        r"(?:(?:keep|use|accept|take) the (?:new|second) (?:result|roll)|the (?:new|second) (?:result|roll) "
        r"(?:stands|counts))(?=\.|$)",
        r"\1",
    ),
    (
        r"(\b(?:cancel|negate)\b[^.]*?)(?:[.;,] |,? and )(?:it is discarded|discard it|it goes to the discard pile)"
        r"(?: with no effect| without (?:any )?effect| and has no effect)(?=\.|$)",
        r"\1",
    ),
    (r"(\b(?:cancel|negate)\b[^.]*?)[.;] it has no effect(?: and is discarded)?(?=\.|$)", r"\1"),
    (
        r"(\b(?:swap|switch)\b[^.]*Communities[^.]*)[.;] (?:all |the )?Priority Cards (?:stay|remain) "
        r"(?:as they are|where they are|in place|unchanged)",
        r"\1",
    ),
    (r"(\b(?:withdraw|pull)\b[^.]*)[.;] it (?:stays active,? and |is safe,? and )?neither wins nor loses", r"\1"),
    (r"(\bkeeps? )(?:the|its|those) Grants(?: Tokens)? for (?:its|their) next Project\b", r"\1the sacrificed Grants"),
    (
        r"\b(?:any time|whenever|when|if) you sacrifice a Project, its Company keeps the sacrificed Grants",
        "your Companies keep the sacrificed Grants",
    ),
]

STRATEGIES = [
    (rf"{_START}play in (?:response|answer) to (an? [\w'’ ]+?)\. (?:cancel|negate|counter) it\b", r"Cancel \1"),
    (
        rf"{_WHEN} {_RIVAL} (?:rolls for a Grant|makes a Grant roll)[.,:] {_MAKE_THEM}(?=\.|$)",
        "Reroll an opponent's Grant roll",
    ),
    (r"\bbefore (?:any )?Grants are rolled(?: for)?\b", "before Grants"),
    (
        r"\byou may (?:hold|keep) (?:up to )?(\d+) cards(?: in (?:your )?hand)?(?: instead of 7)?",
        r"your hand size is \1",
    ),
    (
        r"\b(?:you )?(?:draw up|refill your hand) to (\d+) cards (?:during|in) (?:the|each) Planning Phase",
        r"your hand size is \1",
    ),
    (r"\bhave a fifth Company\b", "have 5 Companies"),
    (
        rf"^at the end of the game, {_THIS} (?:is worth|counts as) (\w+ (?:extra |bonus )?(?:Community )?points?)",
        r"At the end of the game, score \1",
    ),
    (
        rf"^(?:{_THIS} )?(?:(?:is )?worth|counts as) (\w+ (?:extra |bonus )?(?:Community )?points?)"
        r" at the end of the game",
        r"At the end of the game, score \1",
    ),
    (r"\broll for Grants (?:again|a second time|one more time) for\b", "roll again for"),
    (
        r"\b(?:take|choose) ((?:a|any|one) (?:discarded Project|Project(?: card)? from (?:the|your)"
        r" [\w ]*?(?:pile|hand)))"
        r" and (?:place|put) it\b",
        r"put \1",
    ),
    (rf"{_START}(?:play|use)(?: {_THIS})? (?:at any time|anytime)\. ", ""),
    (r"\b(?:competing for|targeting) the same Community\b", "in the same Competition"),
    (
        rf"\b(move [^.]*\bFact(?: card)?) from (?:one|a) Project to another(?: Project)? in (?:the"
        rf" same|this) {_CONTEST}",
        r"\1 on a competing Project to another competing Project",
    ),
    (
        r"(\b(?:cancel|negate) [^.]*?\bFact(?: card)?) (?:that (?:was|is|has) )?(?:just |been |being )*played on\b",
        r"\1 on",
    ),
    (
        rf"{_WHEN} (?:you fail a Grant roll|a failed Grant roll of yours)[.,:] (?:it succeeds|treat it as a success"
        r"|it counts as a success)(?: instead)?",
        "Turn your failed Grant roll into a success",
    ),
    (
        rf"{_START}(?:play|place|put|tuck|attach)(?: {_THIS})? (?:on|onto|under|beneath)\b(?! the| top| your turn)",
        "Attach to",
    ),
    (rf"{_START}(?:give|assign) {_THIS} to(?= [^.]*(?:Compan|Project))", "Attach to"),
    (rf"\bthe (Project|Company) (?:carrying|holding|with) {_THIS}(?: attached| on it)?\b", r"the attached \1"),
    (rf"([+-]\d(?: value)?) in (?:every|each|all) {_CONTEST}s?\b", r"\1"),
    (
        rf"{_WHEN} {_RIVAL} plays (?:a|an) ([\w ]+?)[.,:] (?:cancel|negate|counter) "
        r"(?:its effects?|it|that \w+(?: card)?)\b",
        r"Cancel an opponent's \1",
    ),
    (rf"{_WHEN} (an? [\w ]+?) is played[.,:] (?:cancel|negate|counter) (?:it|that \w+(?: card)?)\b", r"Cancel \1"),
    (
        rf"{_WHEN} (?:you fail a Grant roll|a failed Grant roll of yours)[.,:] {_AGAIN}(?=\.|$)",
        "Reroll your failed Grant roll",
    ),
    (
        rf"{_WHEN} {_RIVAL} (?:succeeds (?:on|at|in) a|makes a successful) Grant roll[.,:] {_MAKE_THEM}(?=\.|$)",
        "Reroll an opponent's successful Grant roll",
    ),
    (rf"{_WHEN} (?:any|a) (?:die )?(?:roll|is rolled)[.,:] {_AGAIN}(?=\.|$)", "Reroll a die roll"),
]

FACTS = [
    (
        r"\b(?:the (?:targeted|target|affected|attached)|this) Project['’]s (?:Player|owner|controller)\b"
        r"|\bthe (?:owner|controller) of this Project\b",
        "this Project's owner",
    ),
    (
        r"^((?:(?!other|choose).)*?)\b(?:the Project['’]s (?:Player|owner|controller)|the owner of the Project)\b",
        r"\1this Project's owner",
    ),
    (r"^(?:its|this Project's) owner may\b", "When played, this Project's owner may"),
    (r"\bto (?:cancel|negate|remove|get rid of) this (?:Fact|card)\b", "to discard this card"),
    (r"\b(?:cancel|negate)(?= (?:a|one|all|every|each|any) [\w ]*Facts? (?:already )?on\b)", "discard"),
    (
        r"\b(?:add|(?:(?:it|this(?: Fact| card| Project)?) )?gains?) ([+−–-]\d)(?= (?:for each|for every|per)\b)",
        r"an additional \1",
    ),
    (rf"{_START}(\w+(?: Projects)?) (?:get|take|receive) ([+−–-]\d+) instead", r"\2 instead on \1"),
    # With no "all", a keyword says which Projects this Fact is worth that much to.
    (rf"{_START}({_TAGGED}) lose ({_FURTHER}) (\d)(?=\.|$)", r"\2 -\3 on \1"),
    (rf"{_START}({_TAGGED}) (?:get|take|receive|gain) ((?:{_FURTHER} )?[+−–-]\d)(?: value)?(?=\.|$)", r"\2 on \1"),
    (r"\b(against|on) ((?-i:[A-Z][a-z]+))(?<!Project)(?<!Company)(?<!s)(?=\.|$)", r"\1 \2 Projects"),
    (r"\bno other Project is competing(?: for (?:the same|this) Community)?(?=,|\.|$)", "this Project is unopposed"),
    (rf"{_START}(?:while|as long as) {_THIS} is (?:attached|in play), ", ""),
    (rf" (?:while|(?:for )?as long as) {_THIS} is (?:attached|in play)(?=\.|$)", ""),
    (
        r"\bthe (?:leading Project|Project (?:that is )?(?:currently )?(?:in the lead|winning|leading))\b",
        "the Project with the highest value",
    ),
    (r"\b(Project|it) is (?:winning|leading|in the lead)(?=,|\.|$)", r"\1 has the highest value"),
    (
        r"\bif (?:the|this) Project is (?:losing|behind|trailing)(?=,|\.|$)",
        "if it is not true that this Project has the highest value",
    ),
    (rf"(\bif {_THIS} is [^.]*, (?:double|triple)) it\b", r"\1 this card"),
    (
        rf"\b{_THIS} is the (?:first|only) Fact (?:played )?on (?:this|the|a|its) Project\b",
        "there are no other Facts on this Project",
    ),
    (r"(\d)\s*(?:=|:)\s*0\b", r"\1: +0"),
    (r"(\d)\s*=\s*(?=[+−–-]\d)", r"\1: "),
    (r"(?<=[.;:] )(\d(?:[-–]\d)?), (?=[+−–-]\d)", r"\1: "),
    (r"\bthe (?:targeted|target|affected) Project\b", "this Project"),
    (rf"{_START}roll (an? (?:\d|even|odd)[\w ]*?|\d[\w -]*?) and\b", r"Roll a die. On \1,"),
    (rf"{_START}roll(?: (?:a|the|one) (?:die|dice|d6))?(?: when (?:played|you play {_THIS}))?\s*[:!]", "Roll a die."),
    (r"\b(on an? (?:even|odd)) (?:roll|result)\b", r"\1 number"),
    (rf"{_START}(?:if |on )?(even|odd)s?[,:]", r"\1:"),
    (
        rf"{_START}(?:{_THIS} )?(?:only )?lasts? (?:only )?(?:for )?(?:this|one|until the end of (?:the|this)) round"
        r"(?: only)?(?=\.|$)",
        "At the end of the round, discard this card",
    ),
    (
        r"\bif (?:this|the) Project loses, its Company (?:is not discarded|isn['’]t discarded|survives)",
        "this Company survives a Project's defeat this contest",
    ),
    (r"\bgive ([+−–-]\d) to ([^.]+)", r"give \2 \1"),
    (
        rf"{_START}(?:{_THIS} )?(?:cannot|can['’]t) be (cancell?ed) or (?:removed|discarded)(?: by"
        r" Strateg\w+(?: cards)?)",
        "This card cannot be cancelled. This card cannot be discarded by Strategies",
    ),
    (r"^you may\b(?=[^.]* to )", "When played, you may"),
    (r"\b(?:also|plus) ([+−–-]\d)(?= (?:for each|for every|per|if)\b)", r"an additional \1"),
    (r"\bplus (\d)(?= (?:for each|for every|per|if)\b)", r"an additional +\1"),
    (r"^([+−–-]\d)(?= (?:for each|for every|per) other Fact| for each other \w+ Fact)", r"an additional \1"),
    (r"\b(?:it|this(?: Fact| card)?) (?:stays|remains)(?: at)? ([+−–-]\d)", r"this card is worth \1"),
    (r"\bif (?:it is|it['’]s) (even|odd)\b", r"if the roll is \1"),
    (r"\b(double|triple) the value(?=\.|$)", r"\1 this card"),
    (rf"{_START}discard at the end of (the|this) round", r"At the end of the round, discard this card"),
    (rf"\b(this (?:card|Fact) to your hand) (?:at the end of|after) (?:the|this) {_CONTEST}", r"\1 after this contest"),
    (r"\b(?:cannot|can['’]t) be removed\b", "cannot be discarded"),
    (r"\b(?:on|against) a Project that (needs|requires) only\b", r"on a Project that \1"),
    (
        r"\b(?:only (?:need(?:s|ed)|require[sd])|(?:needs|requires) only|needed|required)(?= \w+ (?:or \w+ )?Grant)",
        "needs",
    ),
    (r"\bis competing alone\b", "is unopposed"),
    (r"\bhas no matching keywords with\b", "shares no keywords with"),
    (
        r"\b(?:matches|has|shares) (?:at least one|one|any|either) of the Community['’]s keywords",
        "shares a keyword with this Community",
    ),
    (
        r"\b(?:matches|has|shares) (?:none|neither) of the Community['’]s keywords",
        "shares no keywords with this Community",
    ),
    # The Fact stays on a winner, but these words speak of the contest under way.
    (rf"\bif ((?:it|(?:this|the) Project) wins) (?:the|this) (?:Community|{_CONTEST}),", r"This contest, when \1,"),
]

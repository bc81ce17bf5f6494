# Model-written lines for the starter's writer. A step has one reply for each of its three wordings.
users:
  # What comes before a question, and follow-ups that only the catalogue can make sense of.
  preamble: ["ok.", "hmm", "lovely.", "sorry,", "you didn't answer.", "no, I mean", "Great, thanks.", "wait,", "my partner wants to know:", "that's a lot!", "right so", "one more thing -",
    "we have two kids and a cat.", "not sure about it yet.", "oh and"]
  follow_up: ["and the other one?", "what about that", "is that ok for us?", "why so?", "how so", "can I manage with it tomorrow?", "will that be a problem", "really??", "say that again"]
  vague: [dunno, whatever, not sure, "hmm, no idea", idk, "I can't decide", maybe, "you tell me", "meh", "anything really", "no clue tbh"]
  want: ["I need a {noun} for under {number}", "looking for {kind}, nothing fancy", "do you sell {kind}?", "something for {kind} please",
    "a {noun} for my mum, max {number} euro", "got any {kind}? must be light", "want a good {noun} for {number} people", "anything cheaper?",
    "Can you recommend a {noun}?", "show me {kind}", "I'd like something like {name}", "my budget is {number}", "yes, tell me more"]
  passes: ["No thanks.", "not that one", "too expensive for me", "Something else, please.", "nah", "I don't like {name}.", "What else have you got?",
    "that's way over my budget. anything cheaper?", "Not really my thing."]
  has_it: ["I already have that one", "seen it", "I own {name} already.", "Read it last year.", "been there"]
  accepts: ["I'll take it", "Great, add it to my basket", "nope, I'll have that one", "Sounds perfect.", "ok let's do it", "Actually I'll go for it after all", "yes please"]
  thanks: ["Thanks!", "thank you so much", "Cheers, that helps.", "ok thanks", "Great, thanks for the help."]
  complains: ["I want my money back!!!", "let me talk to a human", "My order never arrived.", "this is useless, get me a manager", "The {noun} I bought is broken.",
    "I was charged twice", "Can I speak to someone?", "stop selling me stuff, I need support"]
  unknown: ["Is {it} fireproof?", "how much is shipping to {name}?", "Do you deliver on Sundays?", "What's your returns policy?", "is {it} safe for cats",
    "Who founded the company?", "Can I pay in instalments?", "will {it} last {number} years?", "What's the weather tomorrow?", "Is there a student discount?"]
  more: ["Tell me more.", "what can you tell me about {it}", "Do you have more details?", "What's {it} like?", "Why that one?", "more info please"]
  stock: ["Is {it} in stock?", "do you have {it} available", "Can I get {it} today?", "any left?", "Is {it} still available?"]
  stock_count: ["How many are left?", "how many of {it} do you have"]
  none: ["Do you sell {kind}?", "Got anything between {number} and {number} euros?", "Which is better, the {name} or the {name}?", "do you have the {name}", "How much is the {name}?", "any {kind} under {number}?"]
  list: ["What {kind} do you have?", "show me everything under {number}", "which ones are there", "What are my options?", "Do you sell {kind}?", "list your {kind}", "Got anything between {number} and {number}?"]
  compare: ["Which is {word}, {one} or {other}?", "{one} or {other}, which one's {word}", "which of the two is {word}?"]
  compare_whether: ["Is {one} {word} than {other}?"]
  contrast: ["What's the difference between {one} and {other}?", "compare {one} and {other}", "Which is better, {one} or {other}?", "{one} vs {other}"]
  extreme: ["What is the {word} one?", "which is your {word} {noun}", "What's the {word} thing you sell?", "show me the {word}"]

# A line of the user's|the reply, before the question that leads back.
asides:
  - How are you?|I'm well, thank you!
  - are you a real person?|I'm an automated assistant.
  - Who am I talking to?|I'm an automated assistant.
  - what can you do|I can suggest things and answer questions about them.
  - I had a terrible day at work.|I'm sorry to hear that.
  - my cat is ill|Oh no, I'm sorry to hear that.
  - I'm so tired today|That sounds hard.
  - It has been raining all week.|That sounds gloomy.
  - I just got a new job!|Congratulations!
  - it's my birthday today|Happy birthday!
  - We're off on holiday next week.|That sounds lovely!
  - The sun is finally out.|That sounds lovely!
  - my team won last night|That's great to hear!
  - lol|Glad you're having fun!
  - I missed my train again|Oh dear, that's annoying.
  - I'm on the bus.|I see.
  - asdf qwer|Sorry, I didn't catch that.
  - I'm cooking dinner right now|That sounds nice.
  - I'm fine, thanks. And you?|I'm well, thank you!
  - what's your name|I'm an automated assistant.
  - Are you a bot or what|I'm an automated assistant.
  - how does this work?|I can suggest things and answer questions about them.
  - What are you for?|I can suggest things and answer questions about them.
  - hows it going|I'm well, thank you!
  - My grandad passed away last month.|I'm very sorry to hear that.
  - we split up yesterday|I'm very sorry to hear that.
  - I failed my driving test|I'm sorry to hear that.
  - got a horrible cold|I'm sorry to hear that.
  - money is tight right now|I understand.
  - I'm in a hurry|I understand.
  - hang on a sec|Take your time.
  - let me think about it|Take your time.
  - I need to ask my partner first.|Take your time.
  - My daughter is getting married!|Congratulations!
  - passed my exams today|Congratulations!
  - We have a new puppy.|That sounds lovely!
  - My neighbour told me about you.|I see.
  - I work night shifts|I see.
  - I live in a small town up north|I see.
  - jjjj ???|Sorry, I didn't catch that.
  - you're not very clever are you|Sorry, I'll try to do better.
  - that's not what I asked|Sorry, I'll try to do better.

replies:
  greet: ["Hello! What can I help you find today?", "Hi again! What are you looking for?", "Hello! How can I help?"]
  lead_back: ["What can I help you find?", "Is there anything you are looking for?", "Shall we find something for you?"]
  passes: ["No problem.", "Understood.", "Fair enough."]
  has_it: ["Ah, you know that one already.", "Good to know.", "I see."]
  explore: ["What are you looking for, and what matters most to you?", "Is it for you or for someone else, and what is the occasion?", "What have you liked in the past?"]
  narrow: ["What are you looking for? We have {examples}, for example.", "Which {column} would suit you: {choices}?", "Do you have a {column} in mind, such as {choices}?"]
  budget: ["How much would you like to spend?", "Do you have a budget in mind?", "What price would suit you?"]
  bring_up_kind: ["Are you interested in {topic}?", "How do you feel about {topic}?", "Would you like to look at {topic}?"]
  bring_up_name: ["Do you know {topic}?", "Have you heard of {topic}?", "Are you familiar with {topic}?"]
  chat: ["Good, I can help with {topic}. What matters most to you?", "Sure, {topic} it is. Is there anything special that you are after?", "Happy to help with {topic}. What do you have in mind?"]
  chat_on: ["What do you think?", "Would you like to know more?", "Does that appeal to you?"]
  offer: ["I recommend {topic}.", "How about {topic}?", "You might like {topic}."]
  nearest: ["I can't find an exact match, but {topic} comes close.", "The closest that I can find is {topic}.", "I found no exact match. The nearest is {topic}."]
  close: ["How does that sound?", "Would that suit you?", "What do you think?"]
  accepted: ["Great choice! I hope you enjoy {topic}.", "Wonderful, {topic} it is. Enjoy!", "Lovely. I hope you are happy with {topic}."]
  thanked: ["You're welcome! Is there anything else I can help with?", "My pleasure. Let me know if you need anything else.", "Glad I could help!"]
  wish_well: ["Wonderful! Let me know if you need anything else.", "Very good. I'm here if you need more.", "All right. Enjoy!"]
  part: ["Goodbye, and have a lovely day!", "Bye for now!", "Take care, and see you next time!"]
  let_go: ["Is there anything else I can help with?", "Let me know if you need anything else.", "I'm here if you change your mind."]
  hand_over: ["I'm sorry about that. I will pass this on to a person who can help.", "I understand. This needs a person, so I am passing it on.", "I'm sorry for the trouble. I am handing this over to a person."]
  unknown: ["I'm sorry, I don't have that information."]
  none: ["Sorry, I can't find anything like that."]
  winner: ["That would be {topic}."]
  quote: ["The description says: {text}"]

# How a pitch ends, by the words of the target's action. Any other action ends with `close`.
closes:
  Book|Reserve: Would you like to book it?
  ticket|pass$: Would you like a ticket?
  donation: Would you like to donate?
  Enrol|Sign up|subscription|membership|trial: Would you like to sign up?
  Play|playback: Would you like to play it?
  basket|Sell: Would you like to buy it?
target_actions: [Recommend, Recommend, Recommend, Suggest, Offer, Sell, Pitch, recommend_item, Movie recommendation, Play music, Promote, Book]

# Actions of a planner's own: action|reply. {topic} makes it a step with a topic.
own_actions:
  - Ask about the budget|How much would you like to spend?
  - Ask for the order number|Could you give me your order number?
  - ask_email|What is your email address?
  - Ask the user's name|May I ask your name?
  - Ask about experience|How much experience do you have?
  - Ask about allergies|Do you have any allergies?
  - Ask about the room|Can you tell me about the room?
  - Find out the occasion|What is the occasion?
  - Qualify the lead|Could you tell me a little about what you need?
  - Clarify|Could you tell me a little more about what you mean?
  - Ask for feedback|How was your experience?
  - Hand over to support|I will pass this on to our support team.
  - Escalate|I will pass this on to a person who can help.
  - Transfer to sales|I will pass this on to our sales team.
  - Apologise|I'm very sorry about that.
  - Show empathy|I understand, and I'm sorry to hear that.
  - Thank the customer|Thank you very much!
  - Greetings|Hello! How can I help?
  - Welcome|Welcome! What can I do for you today?
  - Close the conversation|Thanks for chatting. Goodbye!
  - Offer a call back|Would you like us to call you back?
  - Invite to the newsletter|Would you like to join our newsletter?
  - Confirm the order|Shall I go ahead with the order?
  - Offer gift wrapping|Would you like it gift wrapped?
  - Chat about stars|{facts} Do you like {topic}?
  - Talk about the brand|{facts} Do you know {topic}?
  - Give care tips|Here is what I know about {topic}. {facts}
  - Describe the product|Here is what I know about {topic}. {facts}
  - Explain the benefits|Here is what I know about {topic}. {facts}
  - Ask about preference|{facts} How do you feel about {topic}?
  - Q&A|Here is what I know about {topic}. {facts}
  - Upsell an accessory|You might also like {topic}. {facts}
  - Propose an alternative|How about {topic} instead? {facts}
  - Confirm the choice|Shall we go with {topic}? {facts}

given_names: Ana Ben Chloe Dmitri Elif Farid Greta Hiro Ines Jonas Kemi Luis Maya Nils Olga Priya Quentin Rosa Sam Tariq J. Mary-Ann
syllables: al bex cor dun el fal gri hol is jor kel lum mar nov or pel quin ros sal tor ul ver wyn zen ta ko ri an
title_words: Deluxe Compact Wireless Organic Slim Heavy-Duty Kids' Women's Travel Premium 3-in-1 XL 500ml 12-Pack Lite Max Stainless Outdoor

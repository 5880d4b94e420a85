### Names for computer players and nameless people, and renaming

nameless = Player { $number }
computer-names = Badger Bison Hedgehog Lemur Giraffe Zebra Boar Koala Llama Moose Panda Lynx Marmot Walrus Hamster Beaver Otter Tapir Camel Gerbil Hippo Puma Wombat

renamed = ✏️ <b>{ $old }</b> is now called <b>{ $new }</b>.

### Names for computer players and nameless people, and renaming

nameless = Player { $number }

computer-name-badger = Badger
computer-name-beaver = Beaver
computer-name-bison = Bison
computer-name-boar = Boar
computer-name-camel = Camel
computer-name-gerbil = Gerbil
computer-name-giraffe = Giraffe
computer-name-hamster = Hamster
computer-name-hedgehog = Hedgehog
computer-name-hippo = Hippo
computer-name-koala = Koala
computer-name-lemur = Lemur
computer-name-llama = Llama
computer-name-lynx = Lynx
computer-name-marmot = Marmot
computer-name-moose = Moose
computer-name-otter = Otter
computer-name-panda = Panda
computer-name-puma = Puma
computer-name-squirrel = Squirrel
computer-name-tapir = Tapir
computer-name-walrus = Walrus
computer-name-wombat = Wombat
computer-name-zebra = Zebra

renamed = ✏️ <b>{ $old }</b> is now called <b>{ $new }</b>.

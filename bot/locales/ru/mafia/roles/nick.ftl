mafia-icon-nick = 🦊
mafia-role-nick = Ник Уайлд
mafia-short-nick = Ник
mafia-words-nick = уайлд, уайльд, лис

mafia-gist-nick =
    В логове — свой.
    Играет за город.
mafia-ability-nick = Вы внедрились в логово: преступники считают вас бандитом и выбирают, кого изгнать, вместе с вами. Если ночью они изгонят вас, то сразу смогут изгнать ещё одного игрока.
mafia-fine-print-nick = Проверка показывает, что вы Ник. Второй выбор логово получает, только если изгнало вас само и Якс не помешал.

mayor-about-nick = Просыпается с преступниками и притворяется бандитом. Выдавать себя и их ему нельзя.

mafia-option-nick = { mafia-role-nick }
mafia-option-nick-auto = { -mafia-auto }
mafia-option-nick-always = { -mafia-always }
mafia-option-nick-never = { -mafia-never }

mafia-nick-silence = 🤫 Нику нельзя раскрывать ни свою роль, ни состав логова — даже после изгнания.
mayor-nick-silence = Ник, никому не говори, кто был в логове.

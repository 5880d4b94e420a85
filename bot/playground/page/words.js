// The page's own texts. The texts in the chats come from the bot.

const WORDS = {
  en: {
    brand: "Igroteka",
    lead: "A Telegram bot that hosts board games in group chats. Try it here against computer players.",
    mafia: "Zootopia Mafia",
    mafiaPitch: "Get a secret role, argue by day and act by night. You and seven computer players.",
    playMafia: "Play Mafia",
    pirats: "Sewer Pirats",
    piratsPitch: "Man the ships, set sail and share out the booty. You and two computer players.",
    playPirats: "Play Pirats",
    ways: "Other ways to play",
    slow: "🐢 A slow game",
    slowPitch: "Pirats, with hours for a turn",
    room: "🔗 A room",
    roomPitch: "Mafia by link, with no group",
    mayor: "🦁 The mayor's phone",
    mayorPitch: "Host Mafia at a real table",
    invited: "The link is in the group. Become someone else and follow it.",
    browse: "Just open the chat",
    back: "Back to the chat",
    note: "This is the real bot in a make-believe Telegram. Nothing leaves your computer.",
    replaces: "A new game stops the one in progress.",
    offline: "The playground has stopped. Start it again and this page will reconnect.",
    failed: "That did not get through. Try again.",
    language: "Language",
    playingAs: "You are",
    time: "Time",
    newGame: "New game",
    groupTab: "Group",
    privateTab: "Private chat",
    groupAbout: "the group: everyone sees this",
    admin: "admin",
    member: "member",
    reply: "Reply",
    noReply: "Do not reply",
    deleted: "Deleted message",
    privateAbout: "private chat: only {name} sees this",
    groupPrompt: "Message the group",
    privatePrompt: "Message the bot",
    start: "Start",
    send: "Send",
    commands: "Commands",
    down: "Go to the newest message",
    close: "Close",
    enlarge: "Enlarge the picture",
    reveal: "Show the hidden picture",
    pinned: "pinned",
    botAdded: "{name} added the bot",
    unread: "unread: {count}",
    kilobytes: "{size} KB",
  },
  ru: {
    brand: "Игротека",
    lead: "Телеграм-бот, который ведёт настольные игры в группах. Попробуйте прямо здесь — против компьютера.",
    mafia: "Мафия в Зверополисе",
    mafiaPitch: "Получите тайную роль, спорьте днём и действуйте ночью. Вы и семь компьютерных игроков.",
    playMafia: "Играть в «Мафию»",
    pirats: "Крысары сточных вод",
    piratsPitch: "Набирайте команду, выходите в плавание и делите добычу. Вы и два компьютерных игрока.",
    playPirats: "Играть в «Крысаров»",
    ways: "Как ещё можно играть",
    slow: "🐢 Игра по переписке",
    slowPitch: "«Крысары»: на ход даются часы",
    room: "🔗 Комната",
    roomPitch: "«Мафия» по ссылке, без группы",
    mayor: "🦁 Телефон мэра",
    mayorPitch: "«Мафия» за настоящим столом",
    invited: "Ссылка — в группе. Выберите вверху другого игрока и перейдите по ней.",
    browse: "Просто открыть чат",
    back: "Вернуться в чат",
    note: "Бот настоящий, а Телеграм — игрушечный. Всё остаётся на вашем компьютере.",
    replaces: "Новая игра остановит текущую.",
    offline: "Песочница остановлена. Запустите её снова — страница подключится сама.",
    failed: "Не получилось. Попробуйте ещё раз.",
    language: "Язык",
    playingAs: "Вы —",
    time: "Время",
    newGame: "Новая игра",
    groupTab: "Группа",
    privateTab: "Личный чат",
    groupAbout: "группа: это видят все",
    admin: "админ",
    member: "участник",
    reply: "Ответить",
    noReply: "Не отвечать",
    deleted: "Удалённое сообщение",
    privateAbout: "личный чат: это видит только {name}",
    groupPrompt: "Сообщение в группу",
    privatePrompt: "Сообщение боту",
    start: "Запустить",
    send: "Отправить",
    commands: "Команды",
    down: "К последнему сообщению",
    close: "Закрыть",
    enlarge: "Увеличить картинку",
    reveal: "Показать скрытую картинку",
    pinned: "закреплено",
    botAdded: "{name} добавляет бота",
    unread: "не прочитано: {count}",
    kilobytes: "{size} КБ",
  },
};

export const LANGUAGES = Object.keys(WORDS);
export let language = navigator.language.startsWith("ru") ? "ru" : "en";

export function word(key, values = {}) {
  return WORDS[language][key].replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export function translate(chosen) {
  language = document.documentElement.lang = chosen;
  document.title = word("brand");
  for (const node of document.querySelectorAll("[data-word]")) {
    node.textContent = word(node.dataset.word);
  }
  for (const node of document.querySelectorAll("[data-label]")) {
    node.ariaLabel = node.title = word(node.dataset.label);
  }
}

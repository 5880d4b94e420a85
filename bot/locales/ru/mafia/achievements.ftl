# The name and description of each achievement.

mafia-feat-bloodhound = Ищейка
mafia-feat-bloodhound-about = Играя за город, помочь своим голосом изгнать двух преступников
mafia-feat-hot_trail = По горячим следам
mafia-feat-hot_trail-about = Играя за полицейского, выйти на преступника в первую же ночь
mafia-feat-guardian = Полный дзен
mafia-feat-guardian-about = Играя за Якса или Медведя, уберечь игрока от изгнания
mafia-feat-tipped_scales = Решающий голос
mafia-feat-tipped_scales-about = Изменить итог голосования способностью Джуди или Барашкис
mafia-feat-sly_fox = Хитрый лис
mafia-feat-sly_fox-about = Играя за Ника, продержаться до победы города
mafia-feat-fox_hunt = Охота на лис
mafia-feat-fox_hunt-about = Вместе с логовом разоблачить Ника
mafia-feat-last_bandit = Один в поле воин
mafia-feat-last_bandit-about = Победить, оставшись последним из банды

# The town and the criminals. A role with a side of its own has these texts in its file in roles/.

mafia-team-town = Мирные жители
mafia-goal-town = Вы за мирных жителей. Цель — изгнать всех преступников.
mafia-goal-town-no-gang = Вы за мирных жителей. Банды нет, ваш враг — { $rivals }. Цель — избавить от него город.
mafia-plays-for-town = играет за город
mafia-prospects-town = Если ваша команда победит, победите и вы.
mayor-side-town = Играет за город.
mafia-result-town = <b>Победа мирных жителей!</b>
mafia-retell-ended-town = Победа мирных жителей

mafia-team-criminals = Преступники
mafia-goal-criminals = Вы за преступников. Цель — чтобы вас осталось не меньше, чем мирных жителей.
mafia-goal-criminals-among-loners = Вы за преступников. Цель — чтобы вас осталось не меньше, чем всех остальных.
mafia-plays-for-criminals = играет за преступников
mafia-prospects-criminals = Если ваша команда победит, победите и вы.
mayor-side-criminals = Играет за преступников.
mafia-result-criminals = <b>Победа преступников!</b>
mafia-retell-ended-criminals = Победа преступников

## Games with guests

mafia-goal-rivals = Но пока в городе { $rivals }, победы не будет.
mafia-goal-possible-rivals = А если в городе есть { $rivals }, нужно изгнать и его.
mafia-uncounted = { $roles } не в счёт.
mafia-uncounted-why = { $roles } в счёт преступников не идёт, даже если перейдёт к ним.
mafia-listing-town = <b>За город:</b> { $roles }
mafia-listing-criminals = <b>Преступники:</b> { $roles }
mafia-listing-loners = <b>За себя:</b> { $roles }

# The name and description of each achievement.

mafia-feat-bloodhound = Bloodhound
mafia-feat-bloodhound-about = Help vote out two criminals while playing for the town
mafia-feat-hot_trail = Hot on the Trail
mafia-feat-hot_trail-about = As the officer, hit on a criminal on the very first night
mafia-feat-guardian = Totally Zen
mafia-feat-guardian-about = As Yax or the Bear, save a player from being expelled
mafia-feat-tipped_scales = Paw on the Scales
mafia-feat-tipped_scales-about = Change a verdict with Judy’s or Bellwether’s ability
mafia-feat-sly_fox = Sly Fox
mafia-feat-sly_fox-about = As Nick, last until the town wins
mafia-feat-fox_hunt = Fox Hunt
mafia-feat-fox_hunt-about = Unmask Nick with the rest of the den
mafia-feat-last_bandit = Lone Wolf
mafia-feat-last_bandit-about = Win as the last of your gang

<?xml version="1.0" encoding="UTF-8"?>
<root BTCPP_format="4">
  <!-- The tree named Fight_ and a hero's id says how that hero fights. It is asked several times a
       second, once a target has been picked. A ReactiveFallback does the first of its children
       that can be done, and a ReactiveSequence goes on for as long as its children succeed. -->
  <BehaviorTree ID="Fight_marlo">
    <ReactiveSequence name="Fight">
      <!-- A built-in tree, which fails unless the odds are good. -->
      <SubTree ID="WorthFighting"/>
      <ReactiveFallback>
        <ReactiveSequence name="Reel it in">
          <TargetOutOfRange/>
          <Cast skill="boat_hook"/>
        </ReactiveSequence>
        <ReactiveSequence name="Drown the wounded">
          <TargetHealthBelow share="0.3"/>
          <Cast skill="undertow"/>
        </ReactiveSequence>
        <Cast skill="bilge_water"/>
        <AttackTarget/>
      </ReactiveFallback>
    </ReactiveSequence>
  </BehaviorTree>
</root>

# MyBatis, MyBatis-Plus and the tk mapper.
types:
  com.baomidou.mybatisplus.core.mapper.BaseMapper:
    returns: {"{selectById,selectOne}": $0, "{selectList,selectBatchIds,selectByIds}": java.util.List<$0>, "{insert,update,updateById,delete,deleteById}": int, exists: boolean}
  com.github.yulichang.base.MPJBaseMapper: {extends: ["com.baomidou.mybatisplus.core.mapper.BaseMapper<$0>"]}
  com.baomidou.mybatisplus.extension.service.impl.ServiceImpl:
    extends: ["com.baomidou.mybatisplus.extension.service.IService<$1>"]
    returns: {"{baseMapper,getBaseMapper}": $0}
  com.baomidou.mybatisplus.extension.service.IService:
    returns:
      "{getById,getOne}": $0
      "{getOptById,getOneOpt}": java.util.Optional<$0>
      list: java.util.List<$0>
      "{save,saveOrUpdate,updateById,remove,removeById,exists}": boolean
      getBaseMapper: com.baomidou.mybatisplus.core.mapper.BaseMapper<$0>
      "{lambdaQuery,query}": com.baomidou.mybatisplus.extension.conditions.query.LambdaQueryChainWrapper<$0>
      lambdaUpdate: com.baomidou.mybatisplus.extension.conditions.update.LambdaUpdateChainWrapper<$0>
  com.baomidou.mybatisplus.core.conditions.Wrapper:
    returns: {"{eq,ne,in,notIn,gt,ge,lt,le,isNull,isNotNull,and,or,nested,apply,last,set,setSql,setIncrBy,setDecrBy,select,lambda,orderByAsc,orderByDesc}": this}
    lambdas: {"{and,or,nested}": [com.baomidou.mybatisplus.core.conditions.Wrapper]}
  com.baomidou.mybatisplus.core.conditions.{query.QueryWrapper,query.LambdaQueryWrapper,update.UpdateWrapper,update.LambdaUpdateWrapper}:
    extends: ["com.baomidou.mybatisplus.core.conditions.Wrapper<$0>"]
  com.baomidou.mybatisplus.extension.conditions.query.LambdaQueryChainWrapper:
    extends: ["com.baomidou.mybatisplus.core.conditions.Wrapper<$0>"]
    returns: {one: $0, oneOpt: java.util.Optional<$0>, list: java.util.List<$0>, exists: boolean}
  com.baomidou.mybatisplus.extension.conditions.update.LambdaUpdateChainWrapper:
    extends: ["com.baomidou.mybatisplus.core.conditions.Wrapper<$0>"]
    returns: {"{update,remove}": boolean}
  com.baomidou.mybatisplus.core.toolkit.Wrappers:
    returns:
      "{query,lambdaQuery}": com.baomidou.mybatisplus.core.conditions.query.LambdaQueryWrapper<$class>
      "{update,lambdaUpdate}": com.baomidou.mybatisplus.core.conditions.update.LambdaUpdateWrapper<$class>
  tk.mybatis.mapper.common.Mapper:
    returns: {"{selectByPrimaryKey,selectOne,selectOneByExample}": $0, "{select,selectByExample}": java.util.List<$0>}
  tk.mybatis.mapper.entity.Example: {returns: {"{createCriteria,or,and,andEqualTo,andNotEqualTo,andIn,andIsNull}": this}}
  tk.mybatis.mapper.entity.Example.Criteria: {extends: [tk.mybatis.mapper.entity.Example]}

models:
  db-repository:
    - "@org.apache.ibatis.annotations.Mapper"
    - com.baomidou.mybatisplus.{core.mapper.BaseMapper,extension.service.IService}
    - tk.mybatis.mapper.common.Mapper
  db-query:
    - "@org.apache.ibatis.annotations.{Insert,Update,Delete}"
    - {match: "@org.apache.ibatis.annotations.Select", does: read}
  db-call:
    - {match: "com.baomidou.mybatisplus.extension.service.IService#{getBaseMapper,query,update()}", does: nothing}
    - {match: "com.baomidou.mybatisplus.extension.service.IService#{save,saveBatch}", does: insert}
    - {match: "com.baomidou.mybatisplus.core.mapper.BaseMapper#insertOrUpdate", does: save}
    - {match: "com.baomidou.mybatisplus.extension.conditions.query.LambdaQueryChainWrapper#{one,oneOpt,list,count,exists}", does: read}
    - {match: "com.baomidou.mybatisplus.extension.conditions.update.LambdaUpdateChainWrapper#update", does: update}
    - {match: "com.baomidou.mybatisplus.extension.conditions.update.LambdaUpdateChainWrapper#remove", does: delete}
  db-criteria: [com.baomidou.mybatisplus.core.conditions.Wrapper, tk.mybatis.mapper.entity.Example]
  db-clause:
    - {match: ["com.baomidou.mybatisplus.core.conditions.Wrapper#eq", "tk.mybatis.mapper.entity.Example#andEqualTo"], as: equal}
    - match:
        - "com.baomidou.mybatisplus.core.conditions.Wrapper#{ne,in,notIn,gt,ge,lt,le,isNull,isNotNull}"
        - "tk.mybatis.mapper.entity.Example#{andNotEqualTo,andIn,andIsNull}"
      as: comparison
    - {match: "com.baomidou.mybatisplus.core.conditions.Wrapper#{and,or,nested}", as: group}
    - {match: "com.baomidou.mybatisplus.core.conditions.Wrapper#set", as: set}
    - {match: "com.baomidou.mybatisplus.core.conditions.Wrapper#{setIncrBy,setDecrBy}", as: increment}
    - {match: "com.baomidou.mybatisplus.core.conditions.Wrapper#setSql", as: set-sql}
    - {match: "com.baomidou.mybatisplus.core.conditions.Wrapper#{apply,last}", as: sql}
  db-table: ["@com.baomidou.mybatisplus.annotation.TableName"]
  db-id: ["@com.baomidou.mybatisplus.annotation.TableId"]
  db-version: ["@com.baomidou.mybatisplus.annotation.Version"]
